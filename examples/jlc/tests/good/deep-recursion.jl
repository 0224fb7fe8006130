int depth(int n) {
  if (n == 0) return 0;
  return 1 + depth(n - 1);
}

int main() {
  printInt(depth(200000));
  return 0;
}

int main() {
  int n = 3;
  while (n > 0 && n * n + 1 != 2) n--;
  return n;
}

// Also C
int fib(int n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

int main() {
  printInt(fib(20));
  return 0;
}

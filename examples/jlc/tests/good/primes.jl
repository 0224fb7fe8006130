// Also C
int main() {
  int n = 2;
  while (n < 40) {
    int d = 2;
    while (d * d <= n && n % d != 0) d++;
    if (d * d > n) printInt(n);
    n++;
  }
  return 0;
}

// Also C
void f(int n) {
  { int n = 5; printInt(n); }
  n++;
  printInt(n);
}

int main() {
  int n = 1;
  f(n);
  printInt(n);
  return 0;
}

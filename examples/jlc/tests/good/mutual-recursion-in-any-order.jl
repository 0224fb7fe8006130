int main() {
  if (even(10) && odd(7)) printString("yes");
  return 0;
}

boolean even(int n) { if (n == 0) return true; else return odd(n - 1); }
boolean odd(int n) { if (n == 0) return false; else return even(n - 1); }

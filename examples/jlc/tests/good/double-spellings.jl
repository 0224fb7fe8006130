// Also C
int main() {
  printDouble(1.5e2);
  printDouble(1.5E+2);
  printDouble(15.0e-1);
  printDouble(007.5);
  printDouble(09.5);
  printDouble(3.);
  printDouble(.5);
  printDouble(1.e1);
  printDouble(9007199254740993.0);
  printDouble(1.0e-999);
  printDouble(1.0e999);
  return 0;
}

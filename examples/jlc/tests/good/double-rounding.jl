// Also C
int main() {
  printDouble(0.05);
  printDouble(0.15);
  printDouble(0.25);
  printDouble(0.35);
  printDouble(0.75);
  printDouble(2.5);
  printDouble(0.95);
  printDouble(99.95);
  printDouble(-0.04);
  printDouble(-0.0);
  printDouble(0.0);
  printDouble(1.0e15);
  printDouble(1.0e23);
  printDouble(1.7976931348623157e308);
  printDouble(4.9e-324);
  return 0;
}

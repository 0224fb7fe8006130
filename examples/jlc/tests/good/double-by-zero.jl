int main() {
  double zero;
  printDouble(1.0 / zero);
  printDouble(-1.0 / zero);
  printDouble(1.0 / -zero);
  printDouble(zero / zero);
  printDouble(-(zero / zero));
  return 0;
}

// Status: 1
// Fault: division by zero
int main() {
  int zero;
  printInt(1);
  printInt(1 / zero);
  printInt(2);
  return 0;
}

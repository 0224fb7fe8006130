// Status: 1
// Fault: the input has no line with a double next
int main() {
  printDouble(readDouble());
  return 0;
}

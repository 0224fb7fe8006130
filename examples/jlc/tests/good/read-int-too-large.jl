// Status: 1
// Fault: the input has no line with an int next
int main() {
  printInt(readInt());
  printInt(readInt());
  return 0;
}

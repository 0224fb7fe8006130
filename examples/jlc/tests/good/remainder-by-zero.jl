// Status: 1
// Fault: division by zero
int main() {
  int unused = 0 % 0;
  return 0;
}

// 4:1: error: expected '}', found the end of the file
int main() {
  return 0;

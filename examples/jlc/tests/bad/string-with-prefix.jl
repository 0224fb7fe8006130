// 3:15: error: Javalette has no such literal
int main() {
  printString(L"wide");
  return 0;
}

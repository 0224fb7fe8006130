// 3:15: error: this " is not closed on its line
int main() {
  printString("open);
  return 0;
}

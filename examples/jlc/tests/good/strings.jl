// Also C
int main() {
  printString("");
  printString("tab\there");
  printString("\"quoted\" \\");
  printString("two\nlines");
  printString("100%d");
  printString("# not // a /* comment");
  printString("what??/ ??! ok");
  printString("it's");
  printString("naïve 日本");
  return 0;
}

int seven() { return 7; }

int main() {
  {
    int seven = seven() + 1, printString = 2;
    printInt(seven + printString);
  }
  printInt(seven());
  printString("back");
  return 0;
}

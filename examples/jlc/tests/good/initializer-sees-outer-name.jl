int main() {
  int i = 1;
  {
    int i = i + 7, j = i * 2;
    printInt(i);
    printInt(j);
  }
  printInt(i);
  return 0;
}

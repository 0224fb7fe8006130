int main() {
  int least = -2147483648;
  printInt(least / -1);
  printInt(least % -1);
  return 0;
}

int main() {
  int x = 1;
  if (true) int x = 2; else int x = 3;
  while (false) int x = 4;
  printInt(x);
  return 0;
}

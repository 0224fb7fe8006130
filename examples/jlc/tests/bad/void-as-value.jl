// 3:11: error: 'printInt' returns no value
int main() {
  int x = printInt(1);
  return 0;
}

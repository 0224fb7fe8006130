// 3:3: error: 'printInt' takes 1 argument, not 0
int main() {
  printInt();
  return 0;
}

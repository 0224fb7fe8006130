// Also C
int main() {
  printString("café"); // déjà
  return 0;
}

// Also C
int main() {
  printInt(readInt());
  return 0;
}

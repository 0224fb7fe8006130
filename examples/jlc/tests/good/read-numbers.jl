// Also C
int main() {
  int count = readInt();
  while (count > 0) {
    printInt(readInt());
    printDouble(readDouble());
    count--;
  }
  return 0;
}

// 3:3: error: expected void, found int
int main() {
  readInt();
  return 0;
}

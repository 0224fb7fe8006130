// 3:15: error: expected boolean, found int
int main() {
  boolean b = 0;
  return 0;
}

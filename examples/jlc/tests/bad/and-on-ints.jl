// 3:15: error: expected boolean, found int
int main() {
  boolean b = 1 && true;
  return 0;
}

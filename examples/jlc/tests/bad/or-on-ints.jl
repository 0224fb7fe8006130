// 3:23: error: expected boolean, found int
int main() {
  boolean b = true || 0;
  return 0;
}

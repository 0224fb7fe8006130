// 4:3: error: 'b' must be an int for '--'
int main() {
  boolean b;
  b--;
  return 0;
}

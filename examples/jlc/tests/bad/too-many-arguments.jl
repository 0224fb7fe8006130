// 3:11: error: 'readInt' takes 0 arguments, not 1
int main() {
  int x = readInt(1);
  return 0;
}

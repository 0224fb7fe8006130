// 3:15: error: expected double, found int
int main() {
  printDouble(1);
  return 0;
}

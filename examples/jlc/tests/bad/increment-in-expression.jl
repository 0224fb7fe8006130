// 3:15: error: expected ';', found '++'
int main() {
  int x, y = x++;
  return 0;
}

// 3:15: error: expected ';', found '--'
int main() {
  int x, y = x--1;
  return 0;
}

// 4:3: error: expected ';', found 'x'
int main() {
  int x
  x = 1;
  return 0;
}

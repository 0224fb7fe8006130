// 3:12: error: '==' does not take boolean and int
int main() {
  if (true == 1 < 2);
  return 0;
}

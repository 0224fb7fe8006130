// 3:12: error: '!=' does not take boolean and int
int main() {
  if (true != 1);
  return 0;
}

// 3:7: error: expected boolean, found int
int main() {
  if (1);
  return 0;
}

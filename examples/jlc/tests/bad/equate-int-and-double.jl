// 3:9: error: '==' does not take int and double
int main() {
  if (1 == 1.0);
  return 0;
}

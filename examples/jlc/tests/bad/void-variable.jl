// 3:8: error: 'v' cannot be void
int main() {
  void v;
  return 0;
}

// 3:11: error: Javalette has no such literal
int main() {
  int c = 'a';
  return 0;
}

// 3:7: error: expected a name, found 'while'
int main() {
  int while;
  return 0;
}

// 4:9: error: expected ')', found '='
int main() {
  boolean b;
  if (b = true);
  return 0;
}

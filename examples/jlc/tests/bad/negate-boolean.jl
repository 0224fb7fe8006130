// 3:7: error: '-' does not take boolean
int main() {
  if (-true);
  return 0;
}

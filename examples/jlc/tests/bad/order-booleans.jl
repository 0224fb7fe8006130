// 3:13: error: '<' does not take boolean and boolean
int main() {
  if (false < true);
  return 0;
}

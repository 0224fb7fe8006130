// 3:12: error: '+' does not take boolean and boolean
int main() {
  if (true + true);
  return 0;
}

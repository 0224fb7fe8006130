// 3:9: error: expected '(', found 'true'
int main() {
  while true;
  return 0;
}

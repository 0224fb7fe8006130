// 3:3: error: expected an expression, found 'else'
int main() {
  else;
  return 0;
}

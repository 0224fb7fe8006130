// 4:7: error: 'f' returns no value
void f() {}
int main() {
  if (f() == f());
  return 0;
}

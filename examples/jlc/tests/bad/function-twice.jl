// 3:6: error: 'f' is declared twice
void f() {}
void f(int n) {}
int main() { return 0; }

// 2:21: error: 'a' is declared twice
void f(int a) { int a; }
int main() { return 0; }

// 2:22: error: 'a' is declared twice
void f(int a, double a) {}
int main() { return 0; }

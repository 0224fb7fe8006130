// 2:13: error: 'v' cannot be void
void f(void v) {}
int main() { return 0; }

// 2:12: error: this function returns void
void f() { return f(); }
int main() { return 0; }

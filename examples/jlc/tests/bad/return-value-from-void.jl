// 2:12: error: this function returns void
void f() { return 1; }
int main() { return 0; }

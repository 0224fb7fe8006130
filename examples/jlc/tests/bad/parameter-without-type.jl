// 2:7: error: expected a type, found 'x'
int f(x) { return 0; }
int main() { return 0; }

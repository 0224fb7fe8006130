// 2:24: error: 'x' is not declared
int main() { return 0; x = 1; }

// 2:6: error: expected '(', found ';'
int x;
int main() { return 0; }

// 2:8: error: expected '{', found ';'
int f();
int main() { return 0; }

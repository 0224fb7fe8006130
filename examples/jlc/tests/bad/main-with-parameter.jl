// 2:5: error: 'main' must return int and have no parameters
int main(int n) { return n; }

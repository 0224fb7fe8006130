// 2:37: error: 'main' can end here without returning a value
int main() { while (true) return 0; }

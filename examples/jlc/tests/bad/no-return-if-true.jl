// 2:34: error: 'main' can end here without returning a value
int main() { if (true) return 0; }

// 2:14: error: 'main' can end here without returning a value
int main() { }

// 2:41: error: 'main' can end here without returning a value
int main() { if (false) return 0; else; }

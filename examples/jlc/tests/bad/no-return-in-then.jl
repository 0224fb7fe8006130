// 2:43: error: 'main' can end here without returning a value
int main() { if (false) {} else return 0; }

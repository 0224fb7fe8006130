// 2:6: error: 'main' must return int and have no parameters
void main() {}

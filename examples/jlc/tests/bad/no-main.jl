// 2:1: error: the program has no 'int main()'
int start() { return 0; }

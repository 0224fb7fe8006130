// 2:6: error: 'printString' is built in, and cannot be redefined
void printString() {}
int main() { return 0; }

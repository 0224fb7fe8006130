// 2:6: error: 'printInt' is built in, and cannot be redefined
void printInt() {}
int main() { return 0; }

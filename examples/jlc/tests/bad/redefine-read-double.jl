// 2:6: error: 'readDouble' is built in, and cannot be redefined
void readDouble() {}
int main() { return 0; }

// Also C
// Status: 42
int main() { return 42; }

// Also C
// Status: 255
int main() { return -1; }

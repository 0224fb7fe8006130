// 3:1: error: this comment is never closed
int main() { return 0; }
/* open

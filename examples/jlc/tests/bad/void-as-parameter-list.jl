// 2:14: error: expected a name, found ')'
int main(void) { return 0; }

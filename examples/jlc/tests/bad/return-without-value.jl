// 2:14: error: this function returns int
int main() { return; }

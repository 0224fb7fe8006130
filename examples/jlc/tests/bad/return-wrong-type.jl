// 2:21: error: expected int, found boolean
int main() { return true; }

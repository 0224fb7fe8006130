// 2:1: error: expected a type, found 'main'
main() { return 0; }

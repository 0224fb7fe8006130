// 2:1: error: the program has no 'int main()'

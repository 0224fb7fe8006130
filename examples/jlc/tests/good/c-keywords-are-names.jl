int for(int char, int do) { return char - do; }
void _start() { printInt(1); }

int main() {
  int float = 5, string = 2, memory, L, __LINE__ = 3, integer, iff;
  printInt(for(float, string) + __LINE__);
  _start();
  return 0;
}

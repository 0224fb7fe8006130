// 4:3: error: 'd' must be an int for '++'
int main() {
  double d;
  d++;
  return 0;
}

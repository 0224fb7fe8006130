// 3:7: error: '!' does not take int
int main() {
  if (!0);
  return 0;
}

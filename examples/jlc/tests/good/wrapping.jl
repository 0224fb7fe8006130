// Also C
int main() {
  int most = 2147483647, least = -2147483648;
  printInt(most + 1);
  printInt(least - 1);
  printInt(-least);
  printInt(most * most);
  printInt(most * 2);
  printInt(least * -1);
  most++;
  least--;
  printInt(most);
  printInt(least);
  return 0;
}

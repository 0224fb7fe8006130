// Also C
int main() {
  if (1 == 1 != false) printInt(1);
  if (2 >= 3 == false == true) printInt(2);
  return 0;
}

// Also C
int main() {
  if (true) if (false) printInt(1); else printInt(2);
  if (false) if (true) printInt(3); else printInt(4);
  return 0;
}

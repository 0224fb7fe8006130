// Also C
void nothing() {}

int main() {
  ;;{}{;}
  if (true); else;
  while (false);
  nothing();
  printInt(1);
  return 0;
}

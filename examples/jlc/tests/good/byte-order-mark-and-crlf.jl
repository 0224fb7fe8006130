int main() {
  printInt(1); # one
  printInt(2); // two
  return 0;
}

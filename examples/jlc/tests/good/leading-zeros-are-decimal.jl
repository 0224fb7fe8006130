int main() {
  printInt(010);
  printInt(09);
  printInt(000);
  printInt(-0);
  printInt(00000000000000000042);
  return 0;
}

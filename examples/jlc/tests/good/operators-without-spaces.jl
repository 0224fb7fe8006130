// Also C
int main() {
  int a=1,b=-2;boolean t=!false;
  if(b<-a)printInt(a- -b);
  if(t==!t||a>-b&&!t)printInt(0);else printInt(a*-b%3);
  printDouble(1.0e1-1.0e-1+2.0);
  return 0;
}

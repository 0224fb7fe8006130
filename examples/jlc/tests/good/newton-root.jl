// Also C
double root(double x, int steps) {
  double guess = x;
  while (steps > 0) {
    guess = (guess + x / guess) / 2.0;
    steps--;
  }
  return guess;
}

int main() {
  printDouble(root(2.0, 20) * 1.0e6);
  return 0;
}

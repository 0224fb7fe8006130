# It's a comment, with "one quote
#include <nothing.h> /* opens nothing
int main() { ## two
  printInt(1); # ends with a backslash \
  printInt(2); // so does this \
  printInt(/* # */ 3); /* "
  # */ printInt(4);#printInt(5);
  printInt(6 #
  );
  return 0; /***/ /*/ */
}
# no line feed
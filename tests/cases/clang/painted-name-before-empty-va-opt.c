#define SELF SELF x
#define PASTE(a, ...) a ## __VA_OPT__(b)
#define TWICE(a, ...) __VA_OPT__(a) ## __VA_OPT__() PASTE(a)
#define ONE ONE
TWICE(SELF) TWICE(SELF, 1) TWICE(ONE, 1)

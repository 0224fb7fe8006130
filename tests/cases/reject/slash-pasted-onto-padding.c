#define G(x, y, ...) __VA_ARGS__ ## __VA_OPT__(y x x##x) ## x
G(, , /)

#define C(x, ...) __VA_OPT__(__VA_ARGS__) ## __VA_OPT__(x)
C(,+)
C(,/)

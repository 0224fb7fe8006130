int printf(const char *, ...);
#define SHOW(...) printf("%d: %lld\n", __LINE__, (long long)(__VA_ARGS__))
#define SHOW_REAL(value) printf("%d: %La\n", __LINE__, (long double)(value))
#define SHOW_TEXT(value) printf("%d: %s\n", __LINE__, value)

/* Each part is compiled alone if a flag changes the whole. gcc shows its calls, and clang its callees. */
#if PARTS & 1
enum small { ONE };
struct mixed { char c; long long wide; char d; double real; };
struct first { double real; char c; };
struct tiny { char c; };
struct bits { char c; int low : 3; long long high : 40; short : 0; char d; };
struct crossing { unsigned a : 30, b : 30, c : 4; };
struct hooks { void (*a)(void), (*b)(void), (*c)(void), (*d)(void), (*e)(void); };
#define SHOW(number) __asm__ volatile("# probe_number %0" : : "i"((int)(number)));
#define SHAPE(type) SHOW(sizeof(type)) SHOW(__alignof__(type))
void shapes(void)
{
    SHAPE(enum small) SHAPE(struct mixed) SHAPE(struct first) SHAPE(struct tiny) SHAPE(struct bits)
    SHAPE(struct crossing) SHAPE(int) SHAPE(long) SHAPE(void *) SHAPE(double) SHAPE(long double)
    SHAPE(__builtin_va_list) SHAPE(__WCHAR_TYPE__) SHOW((char)-1) SHOW(__builtin_offsetof(struct hooks, c))
}
struct { short ordered; } order = { 12345 };
#endif

#if PARTS & 2
int probe_symbol = 1;
#endif

#ifdef __clang__
#define PROBE(name, type) \
    volatile type name##_kept; \
    type probe_##name(type a, int b, type c) { name##_kept = a; *(volatile int *)8 = b; return c; }
#else
#define PROBE(name, type) \
    type probe_##name(type, int, type), name##_kept; \
    void name##_caller(void) { name##_kept = probe_##name(name##_kept, 1, name##_kept); }
#endif

#if PARTS & 4
typedef struct { int a; } one;
typedef struct { int a, b; } two;
typedef struct { int a[9]; } many;
PROBE(word, int) PROBE(wide, long long) PROBE(one, one) PROBE(two, two) PROBE(many, many)
#endif

#if PARTS & 8
typedef struct { float a, b; } floats;
PROBE(single, float) PROBE(real, double) PROBE(floats, floats)
#endif

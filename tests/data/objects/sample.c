struct flags { unsigned mode : 3; int level : 7; unsigned : 0; _Bool on : 1; unsigned long long wide : 41; };
struct flags flags = { 5, -9, 1, 0x123456789ab }, some_flags[3] = { [1 ... 2] = { .level = -1 } };
struct __attribute__((packed)) frame { char kind; long stamp; short sign : 9; double value; } frame = { 'k', -2, -200, 0.1 };
struct __attribute__((scalar_storage_order("big-endian"))) { short port; unsigned code : 11; short pair[2]; float f; _Complex float z; void *p; }
    big = { 80, 1234, { 1, 2 }, 1.5f, 2 + 3i, (void *)1 };
struct __attribute__((scalar_storage_order("little-endian"))) { short port; unsigned code : 11; unsigned short text[3]; }
    little = { 80, 1234, u"ab" };
union word { char first; long whole; } first = { 1 }, whole = { .whole = -1 }, both = { .whole = -1, .first = 0 }, cast = (union word)7L;
struct { int count; char tag; char items[]; } short_tail = { 1, 2, { 3 } }, long_tail = { 1, 2, "abcdefg" }, no_tail = { 1 };
struct { int a; struct { char b; union { short c; int d; }; }; } anonymous = { .d = 4, .b = 2 };
enum __attribute__((packed)) small { LOW = -1, HIGH = 100 } smalls[] = { LOW, HIGH };
long double tenths[] = { 0.1L, -0.0L, [3] = __builtin_huge_vall() };
_Complex long double turn = (1.5L - 2.0Li) * (0.5L + 1.0Li);
_Atomic int counted = 3;
_Thread_local int own = 4;

int grid[3][4] = { [0 ... 2] = { [1 ... 2] = 7 }, [1][2] = 9, 10 };
short cube[2][3][2] = { [0 ... 1] = { [1 ... 2] = { [0 ... 1] = 0x102 } } };
char exact[4] = "DATA", roomy[40] = "boot", rows[][3] = { "a", "bcd" }, sparse[90] = { 1, [45] = 2, [89] = 3 };
__WCHAR_TYPE__ wide[] = L"\u00e9\U0001F600";
int tentative[], twice[2], twice[] = { 1, 2 }, braced = { 5 };
extern int late[];
int late[3];

typedef short quad __attribute__((vector_size(8)));
typedef float duo __attribute__((vector_size(8)));
const quad lanes = { 1, -2, 3 };
quad sum = lanes + lanes, shifted = lanes << 2, scaled = lanes * 3, negated = -lanes, tested = lanes > 1, from_bits = (quad)0x0001000200030004LL;
duo reread = (duo)lanes;
long long as_number = (long long)lanes;

struct pair { int a, b; };
const struct pair origin = { 1, 2 }, copy = origin, pairs[] = { origin, { 3 }, (struct pair){ 5, 6 } };
struct pair element = pairs[2], chosen = 1 ? copy : origin;
int member = copy.b, through = (&origin)->a;
const _Complex double z = 1 + 2i;
double imaginary = __imag__ z;
const char text[] = "abc";
int length = __builtin_strlen(text), zeros = __builtin_clz(0);

int measure(void);
struct node { const char *name; int *place; int (*call)(void); struct node *next; } nodes[] = {
    { "head" + 1, &late[1], measure, nodes + 1 },
    { .next = &(struct node){ "tail" }, .place = (int[]){ 1, 2 } },
    [3 ... 4] = { .call = measure },
};
#define AS_NUMBER(object) ((__INTPTR_TYPE__)&object)
__INTPTR_TYPE__ numbers[] = {
    AS_NUMBER(flags) + 2, AS_NUMBER(flags) | 0, AS_NUMBER(flags) ^ 0, AS_NUMBER(flags) & -1, AS_NUMBER(flags) << 0,
    AS_NUMBER(flags) / 1, 1 * AS_NUMBER(flags), -(-AS_NUMBER(flags)), ~~AS_NUMBER(flags), AS_NUMBER(origin) & 3,
};
void *fixed = (void *)0x4000;
const char *found = __builtin_strpbrk("abc", "cb"), *here = __builtin_FUNCTION();
struct two { int a, b; } changed[3] = { [0 ... 2] = (struct two){ 1, 2 }, [1].b = 5 };
double far_powers[] = { __builtin_pow(0x1p-24, 96584), __builtin_pow(-2, 31139) };

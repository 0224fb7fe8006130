#include "show.h"
#define AT(object, member) ((char *)&(object).member - (char *)&(object))
#define SIZE(object) ((char *)(&(object) + 1) - (char *)&(object))
#pragma pack(push, 2)
struct two { char c; long l; struct { char d; int i; }; } two;
#pragma pack(1)
struct one { char c; int i : 20; long l; } one;
#pragma pack(pop)
struct __attribute__((packed, aligned(sizeof(int)))) packed { char c; int i; _Alignas(short) char d; } packed;
struct member { char c; int i __attribute__((packed)); char d __attribute__((aligned)); } member;
typedef int loose __attribute__((aligned(1)));
typedef loose strict __attribute__((aligned(__alignof__(long) * 4)));
typedef unsigned byte __attribute__((mode(QI)));
struct typed { char c; loose l; __typeof__(strict) s; byte b; int *__attribute__((aligned(16))) p; } typed;
struct inside { char c; int (__attribute__((aligned(2))) a)[2]; __attribute__((mode(HI))) int h; } inside;
struct __attribute__((ms_struct)) microsoft { char a : 1; int b : 1; char c; } microsoft;
enum __attribute__((packed)) small { S = 200, OLD __attribute__((deprecated)) } small;
typedef long long unaligned __attribute__((vector_size(16), may_alias, aligned(1)));
typedef unaligned again_unaligned;
struct vectors { char c; unaligned u; again_unaligned a; __attribute__((vector_size(8))) char plain; } vectors;
typedef union { int *i; const long *l; } either __attribute__((transparent_union));
static int first(either e) { return e.i ? *e.i : -1; }
int target(void) { return 5; }
int other(void) __attribute__((weak, alias("target")));
int renamed(void) __asm__("target");
extern int absent __attribute__((weak));
static int started __attribute__((section(".data.own"), used));
__attribute__((constructor(100 + sizeof(int)))) static void start(void) { started = 1; }
extern inline __attribute__((gnu_inline, always_inline)) int inlined(void) { return 1; }
[[gnu::noinline, maybe_unused]] static int bracketed([[maybe_unused]] int x) { return x; }
static int __attribute__((ms_abi)) foreign(int a, int b) { return a - b; }
_Noreturn void exit(int);
_Static_assert(sizeof(struct two) == 16, "packed by two");
__asm__(".globl from_asm\n.data\nfrom_asm: .long 7\n.text");
extern int from_asm;
int __seg_gs *segment(unsigned long at) { return (__typeof__(int __seg_gs) *)at + 1; }

int main(void)
{
    SHOW(AT(two, l) * 100 + AT(two, i) + SIZE(two));
    SHOW(AT(one, l) * 100 + SIZE(one));
    SHOW(AT(packed, d) * 100 + SIZE(packed));
    SHOW(AT(member, i) * 100 + AT(member, d));
    SHOW(AT(typed, l) * 10000 + AT(typed, s) * 100 + AT(typed, p) + SIZE(typed.b));
    SHOW(AT(inside, a) * 100 + SIZE(inside));
    SHOW(SIZE(microsoft) + SIZE(small));
    SHOW(AT(vectors, u) * 10000 + AT(vectors, a) * 100 + AT(vectors, plain));
    _Alignas(64) int aligned = 3;
    long l = 4;
    SHOW(((long)&aligned & 63) + first(&aligned) + first(&l) + first(0));
    int (__attribute__((ms_abi)) *call)(int, int) = foreign;
    __auto_type again = &foreign;
    SHOW(other() + renamed() + !&absent + started + inlined() + bracketed(1) + call(5, 2) + again(9, 1) + from_asm);
    register int in_register __asm__("ebx") = 2;
    int out, array[2] = { 3, 4 };
    __asm__ volatile("lea %c[k](%1), %0; add %3, %0" : "=&r"(out) : "r"((long)in_register), [k] "i"(sizeof l), "m"(array) : "cc");
    __asm__ inline("nop");
    __asm__ goto("jmp %l0" :::: done);
    out = 0;
done:
    SHOW(out + (long)segment(8));
    exit(0);
}

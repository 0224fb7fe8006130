#include "show.h"
struct pair { int a; char s[4]; struct { short x, y; } in[2]; };
struct flexible { int n; long rest[]; } flexible = { 2, { 5, [3] = 6 } };
struct pair pairs[] = { 1, "abcd", 2, 3, [2].in[1].y = 9, [2].s = "xy", [2].s[0] = 'q', [1] = { .a = sizeof(long) } };
int ranges[] = { [2 ... 5] = 1, [4] = 2, 3, 4 };
union u { char c; double d; int *p; } us[] = { 1, { .d = 2 }, { .p = ranges + 2 }, {} };
char *names[] = { "a", "b" + 1, (char[]){ "lit" }, 0 };
int *literal = (int[]){ 1, 2, 3 } + 1, scalar = { 4 };
long address = (long)&ranges[1] + 4;
__WCHAR_TYPE__ wide[] = L"\x1234" L"5é\0z";
unsigned short utf16[] = u"😀a";
char rows[2][3] = { "ab", { "c" } };
struct empty {} empty = {};
int tentative[];
extern int later[];
int later[3];
static const double third = 1 / 3.0f;
struct bits { unsigned a : 3; int : 2; int b : 4; _Bool c : 1; } bits = { 9, -3, 4 };
_Thread_local int own = 3;
static int count(void) { static int n; return ++n; }
static void dump(const void *p, unsigned long n) { for (const unsigned char *c = p; n--; c++) printf("%02x", *c); printf("\n"); }
#define DUMP(object) dump(&object, sizeof object)

int main(void)
{
    DUMP(pairs); DUMP(ranges); DUMP(wide); DUMP(utf16); DUMP(rows); DUMP(bits); DUMP(third);
    SHOW(flexible.rest[3] + *us[2].p + us[1].d + *literal + scalar + own + sizeof later + (address - (long)ranges));
    SHOW_TEXT(names[2]);
    int once[6] = { [1 ... 4] = count(), [5] = count() };
    DUMP(once);
    struct pair copy[2] = { pairs[2], { (int){ 7 } } };
    SHOW(copy[0].in[1].y + copy[1].a + ((struct pair){ .s = "z" }).s[0] + ((union u)2.5).d + ++(int){ 1 });
    return 0;
}

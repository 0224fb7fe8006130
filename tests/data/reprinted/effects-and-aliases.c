/* flags: -O2 -funsigned-bitfields -frounding-math */
#include "show.h"
typedef signed int exact;
typedef int loose;
struct bits { exact a : 3; loose b : 3; } bits = { -1, -1 };
static int calls;
static int ticket(void) { return ++calls; }
__attribute__((noinline)) int alias(long *number, void *same)
{
    *number = 1;
    *(void *__attribute__((may_alias)) *)same = 0;
    return *number;
}
struct port { int speed, parity; };
struct __attribute__((scalar_storage_order("big-endian"))) wire { unsigned short port; };
int main(void)
{
    int n = 1, i = 0, grid[3][n];
    SHOW((long)(int (*)[n++])0);
    SHOW(sizeof grid[i++] * 0);
    SHOW(n * 10 + i);
    int seats[6] = { [0 ... 5] = ticket(), [3] = -1 }, rows[2][2] = { [0 ... 1][0 ... 1] = ticket() };
    SHOW(seats[0] + seats[5] * 10 + rows[1][1] * 100 + calls * 1000);
    struct { char before[n]; int after; } adrift;
    SHOW((char *)&adrift.after - (char *)&adrift);
    struct port all[3] = { [0 ... 2] = { n, n }, [1].parity = 9 };
    SHOW(all[1].speed + all[2].speed * 10);
    struct port usual = { 9600, 0 };
    struct { struct port console; } board = { .console = usual, .console.parity = 1 };
    SHOW(board.console.speed);
    long cell;
    SHOW(alias(&cell, &cell));
    SHOW(bits.a * 10 + bits.b);
    union { struct wire wire; unsigned char first; } sent = { { 80 } };
    SHOW(sent.first);
    if (n)
#pragma GCC unroll 2
        for (; i < 4; i++) SHOW(i);
    return 0;
}

/* The C library's headers, with their inline functions and their checking wrappers. */
#include <ctype.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>
#include <unistd.h>

static int chosen(void) { return 4; }
static int (*choose(void))(void) { return chosen; }
#ifdef __x86_64__
int resolved(void) __attribute__((ifunc("choose")));
#else
#define resolved choose()
#endif

int main(void) {
    static jmp_buf back;
    char text[16];
    if (setjmp(back) == 0) longjmp(back, 1);
    strcpy(text, "word");
    memset(text + 4, 0, 4);
    printf("%c %d %d %g %d\n", toupper(text[0]), (int)read(-1, text, 1), div(7, 2).rem, sqrt(text[0] + 2.f), resolved());
}

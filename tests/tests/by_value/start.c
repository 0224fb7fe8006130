/* Stands in for the C library on any processor. It reads the first index, and writes a byte for each check. */
#if defined __x86_64__
#define CALL(read, write, exit) "syscall", "rax", "rdi", "rsi", "rdx", (read * 0 + write * 1 + exit * 60)
#elif defined __i386__
#define CALL(read, write, exit) "int $0x80", "eax", "ebx", "ecx", "edx", (read * 3 + write * 4 + exit)
#elif defined __aarch64__
#define CALL(read, write, exit) "svc 0", "x8", "x0", "x1", "x2", (read * 63 + write * 64 + exit * 93)
#elif defined __arm__
#define CALL(read, write, exit) "svc 0", "r7", "r0", "r1", "r2", (read * 3 + write * 4 + exit)
#elif defined __riscv
#define CALL(read, write, exit) "ecall", "a7", "a0", "a1", "a2", (read * 63 + write * 64 + exit * 93)
#elif defined __loongarch__
#define CALL(read, write, exit) "syscall 0", "$a7", "$a0", "$a1", "$a2", (read * 63 + write * 64 + exit * 93)
#elif defined __powerpc__
#define CALL(read, write, exit) "sc", "r0", "r3", "r4", "r5", (read * 3 + write * 4 + exit)
#elif defined __s390x__
#define CALL(read, write, exit) "svc 0", "r1", "r2", "r3", "r4", (read * 3 + write * 4 + exit)
#elif defined __sparc__
#define CALL(read, write, exit) "ta 0x6d", "g1", "o0", "o1", "o2", (read * 3 + write * 4 + exit)
#endif

typedef __SIZE_TYPE__ size;

void *memcpy(void *to, const void *from, size count)
{
    while (count--) ((volatile char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int byte, size count)
{
    while (count--) ((volatile char *)to)[count] = byte;
    return to;
}

#ifdef __arm__
void abort(void) { __builtin_trap(); }
#define ALSO(name, target) void name(void *, const void *, size) __attribute__((alias(target)));
ALSO(__aeabi_memcpy, "memcpy") ALSO(__aeabi_memcpy4, "memcpy") ALSO(__aeabi_memcpy8, "memcpy")
#endif

#ifndef __wasm__
#define SYSTEM(...) SYSTEM_(__VA_ARGS__)
#define SYSTEM_(name, instruction, code, first, second, third, number) \
    __attribute__((noinline)) static void name(size file, void *bytes, size count) \
    { \
        register size n __asm__(code) = number, a __asm__(first) = file; \
        register size b __asm__(second) = (size)bytes, c __asm__(third) = count; \
        __asm__ volatile(instruction : "+r"(n), "+r"(a), "+r"(b), "+r"(c) : : "memory"); \
    }
SYSTEM(take, CALL(1, 0, 0)) SYSTEM(give, CALL(0, 1, 0)) SYSTEM(leave, CALL(0, 0, 1))

unsigned check(unsigned index);
static unsigned char start[2], answer;
static volatile unsigned next;

#if defined __x86_64__ || defined __i386__
__attribute__((force_align_arg_pointer))
#endif
void _start(void)
{
    take(0, start, 2);
    for (next = start[0] << 8 | start[1]; answer != 2; next++) {
        answer = check(next);
        give(1, &answer, 1);
    }
    leave(0, 0, 0);
}
#endif

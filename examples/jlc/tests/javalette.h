/* With -fwrapv, this makes a C program of each sample that says "Also C". */
#include <stdbool.h>
#include <stdio.h>
typedef bool boolean;
static void printInt(int value) { printf("%d\n", value); }
static void printDouble(double value) { printf("%.1f\n", value); }
static void printString(const char *text) { puts(text); }
static int readInt(void) { int value; scanf("%d", &value); return value; }
static double readDouble(void) { double value; scanf("%lf", &value); return value; }

/* Constants that depend on the target. */
#include <float.h>
#include <stddef.h>

#define TENTH 0.1f
#define PI 3.14159265358979323846
#define THIRD (1.0L / 3)
#define SMALLEST_STEP DBL_EPSILON

#define ALL_ONES (~0u)
#define HIGH_CHAR '\xff'
#define LETTER_SIZE sizeof(wchar_t)
#define GREETING "hello"

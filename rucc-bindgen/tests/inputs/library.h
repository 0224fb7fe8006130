#include <stddef.h>
#include <stdint.h>

#define FIVE 5
#define MINUS (-FIVE)
#define TOP (1 << 31)
#define WIDE 0x100000000
#define LETTER 'a'
#define HALF 0.5f
#define NAME "li" "brary"
#define CAST ((int)sizeof(long))
#define GONE 9
#undef GONE
#define SQUARE(x) ((x) * (x))

/** A colour. */
enum color { RED, GREEN, ALSO_RED = 0 };
typedef enum color color_t;
typedef enum { OFF = -1, ON = 1 } state;
enum { LOOSE = 7 };
#ifdef NAMESAKES
enum mode { QUIET = 3 };
typedef uint8_t mode;
#endif

typedef int handle;
struct hidden;
struct point { int x, y; };
typedef struct point point_t;
struct flags { unsigned low : 3; unsigned long long wide : 40; enum color tint : 2; char last; };
union number { int whole; float real; };
struct outer {
    struct inner { short depth; } inner;
    union { int as_int; char bytes[4]; };
    size_t pure;
};
struct gap { char first; int second; char third; };
struct open { int count; int items[]; };
union either { int word; struct open open; };
struct segment { point_t ends[2]; handle owner; };

extern int lib_counter;
int lib_sum(struct point point);
handle lib_next(handle handle);
enum color lib_after(color_t color);
int lib_first(int row[4]);
void lib_fill(struct flags *flags);
unsigned long long lib_wide(const struct flags *flags);
void lib_keep(struct hidden *hidden);
static inline int lib_twice(int x) { return 2 * x; }

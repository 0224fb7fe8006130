/* A bit of everything that a library's header has. */
#define LIMIT (1u << 4)
#define NEGATIVE (-2147483647 - 1)
#define WIDE 0x100000000LL
#define HALF 0.5f
#define NAME "caf\xc3\xa9"
#define LETTER 'a'
#define NOWHERE ((void *)0)
#define NOT_A_CONSTANT do {} while (0)

enum color { RED, GREEN = 5, VERDANT = GREEN };
enum mode { READ = 1, WRITE = 2 };
typedef enum { LOW = -1, HIGH } level_t;
enum { NAMELESS = 7 };

/** A place on the screen. */
struct point { int x, y; };
struct flags { unsigned ready : 1; int delta : 5; _Bool last : 1; };
struct event {
    int type;
    union { struct point at; float pressure; };
    struct { short code; } key;
};
struct __attribute__((packed, aligned(4))) wire { char tag; int length; };
struct packet { unsigned count; unsigned char data[]; };
struct handle;

/* Each of these names is two things in C, or none in Rust. */
struct stat { int self, self_; };
int stat(struct stat *in);
typedef unsigned char u8;
typedef u8 Option;
enum { storage, N };

typedef int (*visitor)(void *context, int value);

extern int counter;
extern const char greeting[];
static const short FIXED = 3;

struct point shift(struct point from, int by);
struct flags flip(struct flags from);
float pressure_of(const struct event *event);
int length_of(struct wire wire);
const struct packet *packet(void);
struct handle *open_handle(enum color color, enum mode mode, level_t level);
int visit(visitor each, void *context);
int sum(int count, ...);
int renamed(void) __asm__("real_name");
_Complex long double precise(_Complex long double value);

static inline int twice(int value) { return 2 * value; }
#define twice(value) 0

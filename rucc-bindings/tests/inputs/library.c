/* What library.h declares. */
#include <stdarg.h>

int counter = 41;
const char greeting[] = "hello";

int stat(struct stat *in) { return in->self - in->self_; }
struct point shift(struct point from, int by) { return (struct point){from.x + by, from.y - by}; }
struct flags flip(struct flags from) { return (struct flags){!from.ready, -from.delta, !from.last}; }
float pressure_of(const struct event *event) { return event->pressure + event->key.code; }
int length_of(struct wire wire) { return wire.tag + wire.length; }
int visit(visitor each, void *context) { return each ? each(context, 20) : -1; }
int renamed(void) { return 11; }

const struct packet *packet(void) {
    static const struct packet three = {3, {4, 5, 6}};
    return &three;
}

struct handle *open_handle(enum color color, enum mode mode, level_t level) {
    return color == GREEN && mode == (READ | WRITE) && level == LOW ? (void *)&counter : 0;
}

int sum(int count, ...) {
    va_list values;
    int total = 0;
    va_start(values, count);
    while (count--) total += va_arg(values, int);
    va_end(values);
    return total;
}

#include "library.h"

int lib_counter = 4;
int lib_sum(struct point point) { return point.x + point.y; }
handle lib_next(handle handle) { return handle + 1; }
enum color lib_after(color_t color) { return color + 1; }
int lib_first(int row[4]) { return row[0]; }
void lib_fill(struct flags *flags) { *flags = (struct flags){ 5, 0xfedcba9876, GREEN, 'z' }; }
unsigned long long lib_wide(const struct flags *flags) { return flags->wide + flags->low; }
void lib_keep(struct hidden *hidden) {}

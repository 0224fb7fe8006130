#if not defined NOT_H
#define NOT_H
body
#endif

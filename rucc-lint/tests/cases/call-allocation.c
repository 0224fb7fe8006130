// gcc-14 -Wextra
typedef unsigned long size_t;
void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t);
void *own(int, size_t, size_t) __attribute__((alloc_size(2, 3)));
int *typed(size_t) __attribute__((alloc_size(1)));
struct s { int a[4]; } *p;
struct opaque *o;
void take(struct s *);
struct s *f(int n) {
    p = calloc(sizeof *p, n); //~ calloc-transposed-args
    p = calloc(n, sizeof *p);
    p = calloc(sizeof *p, sizeof(int));
    p = calloc(sizeof *p * 2, n);
    p = calloc(
        sizeof(struct s), //~ calloc-transposed-args
        1);
    p = own(0, sizeof *p, n); //~ calloc-transposed-args
    p = malloc(sizeof p); //~ alloc-size
    p = malloc(sizeof *p);
    p = malloc(0); //~ alloc-size
    p = malloc(n);
    p = calloc(2, 4); //~ alloc-size
    p = calloc(4, 4);
    p = calloc(n, 4);
    p = realloc(p, 4);
    p = (struct s *)malloc(4); //~ alloc-size
    p = (void *)malloc(4); //~ alloc-size
    p = (struct s *)typed(4);
    o = malloc(1);
    p
      = //~ alloc-size
        malloc(4);
    struct s *q
      =
        malloc(4); //~ alloc-size
    p =
        (struct s *) //~ alloc-size
        malloc(4);
    take(
        malloc(4)); //~ alloc-size
    return
        malloc(4); //~ alloc-size
}

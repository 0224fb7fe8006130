/* flags: --target=powerpc64le-linux-gnu */
vector float a; vector unsigned int b; vector bool int c; vector pixel d; __vector bool char e;
bool f; pixel g; vector h; vector __int128 i; __bool j; vector _Bool long k;
#define TYPE(x) vector x
TYPE(double) l; TYPE(name) m; (vector
signed char)

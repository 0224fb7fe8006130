// gcc-12 --check
int get(void) __attribute__((warn_unused_result));
struct s { int a[9]; }; struct s whole(void) __attribute__((warn_unused_result));
int same(int) __attribute__((warn_unused_result, const));
int (*pointer)(void) __attribute__((warn_unused_result));
void *malloc(unsigned long); void *realloc(void *, unsigned long); char *strdup(const char *);
void f(int a, void *p) {
get(); //~ unused-result
(void)get(); //~ unused-result
(long)get(); //~ unused-result
if (get()) {}
get(), get(); //~ unused-result
a = (get(), 1); //~ unused-result
a ? get() : 0;
a ? (void)get() : (void)0; //~ unused-result
a ? get() : get();
a && get();
!get();
(void)!get();
-get();
get() + 1;
({ get(); }); //~ unused-result
a = ({ get(); });
(void)({ get(); }); //~ unused-result
({ get(); 1; }); //~ unused-result
for (get();;) break; //~ unused-result
for (; a; get()) ; //~ unused-result
whole(); //~ unused-result
whole().a[0];
same(1); //~ unused-result
same(a++); //~ unused-result
pointer(); //~ unused-result
(*pointer)(); //~ unused-result
malloc(1); //~ unused-result
realloc(p, 1); //~ unused-result
strdup(""); //~ unused-result
(void)sizeof get();
if (0) get(); //~ unused-result
0 && get();
1 ? get() : 0; //~ unused-result
0 ? get() : 0;
_Generic(1, int: get(), default: get()); //~ unused-result
_Generic(1, long: get(), default: 0);
get( //~ unused-result
);
return;
get(); //~ unused-result
}
static inline void unused(void) { get(); }
static void also(void) { get(); } //~ unused-result
static inline void used(void) { get(); } //~ unused-result
void g(void) { used(); }

// gcc-12 -Wunused-variable -Wunused-local-typedefs
typedef int outer;
extern int known;
int use(void) { return known; }
void f(void) {
  typedef int a; //~ unused-local-typedefs
  typedef int b; b x = 0; (void)x;
  typedef int c __attribute__((unused));
  typedef struct { int i; } d; //~ unused-local-typedefs
  typedef int e; (void)sizeof(e);
  typedef int g;
  typedef g h; //~ unused-local-typedefs
  extern int never; //~ unused-variable
  extern int known;
  extern int read; (void)read;
  extern int later;
  int function(void);
  { extern int later; (void)later; }
  typedef int twice;
  typedef int twice;
}
extern int unread;
void g(void) {
  extern int unread; //~ unused-variable
  extern int read;
}
int defined = 1; //~ unused-variable
void h(void) {
  extern int defined;
}

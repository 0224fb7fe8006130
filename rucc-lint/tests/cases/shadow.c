// gcc-12 -Wshadow
int global, function(void), (*pointer)(void);
typedef int type;
enum { RED };
void prototype(int global, int type);
void parameters(int global, //~ shadow
    int function,
    int (*callback)(int pointer)) {
  int type; //~ shadow
  int RED; //~ shadow
  int index, printf;
  { char global; } //~ shadow
  { extern int pointer_too; { extern int pointer_too; } }
  { enum { index }; } //~ shadow
  { typedef int printf; } //~ shadow
  for (int callback;;) ; //~ shadow
}
void kinds(void) {
  int (*function)(void); //~ shadow
  extern int global;
  { int global; } //~ shadow
  { int function(void); }
  { int abs(int); }
  { int pointer; } //~ shadow
}
void more(void) {
  { typedef int function; }
  { enum { function }; }
  { int more; }
  { int strlen(int x) { return x; } }
  { static int global; } //~ shadow
  int outer;
  void nested(int outer) {} //~ shadow
  void declared(int outer);
  { extern int outer; } //~ shadow
}
int old(global, //~ implicit-int
  type2)
  int global; //~ shadow
{ return 0; }
# 1 "system.h" 3
extern int of_system;
#define SYSTEM(x) ({ int own = x; own; })
# 45 "case.c"
void system_names(void) {
  int of_system;
  int own = SYSTEM(1);
}

// gcc-15 -Wall -Wextra -Wmissing-parameter-name -Wno-unused -std=gnu17
enum e { A };
enum e f(void);
unsigned f(void); //~ enum-int-mismatch
void g(unsigned);
void g(enum e); //~ enum-int-mismatch
extern enum e *v;
extern unsigned *v; //~ enum-int-mismatch
extern enum e w;
extern enum e w;
void h(int) {} //~ missing-parameter-name
char a[3] = "abc"; //~ unterminated-string-initialization
char b[4] = "abc";
char c[3] __attribute__((nonstring)) = "abc";
struct { char n[2]; __attribute__((nonstring)) char m[2]; } d = { "ab", //~ unterminated-string-initialization
  "cd" };
char e[3] = "ab\0"; //~ unterminated-string-initialization
char i[2][2] = { "ab" }; //~ unterminated-string-initialization
char j[2][2] __attribute__((nonstring)) = { "ab" };
char k[2] = { "ab" }; //~ unterminated-string-initialization
__WCHAR_TYPE__ l[2] = L"ab"; //~ unterminated-string-initialization

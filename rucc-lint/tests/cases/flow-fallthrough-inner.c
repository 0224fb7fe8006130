// gcc-12 --check -Wimplicit-fallthrough
void go(void); int get(void);
void f(int a) {
switch (a) {
case 0:
while (get()) {
if (get()) break;
case 1: go();
go();
case 2: go(); }
{ int b = get();
case 3: go(); }
break;
default: for (;;) {
go();
case 4: go(); } } }

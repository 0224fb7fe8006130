// gcc-12 --check -Wimplicit-fallthrough
void go(void); int get(void);
void f(int a) {
switch (a) {
case 0:
while (get()) {
if (get()) break; //~ implicit-fallthrough
case 1: go();
go(); //~ implicit-fallthrough
case 2: go(); }
{ int b = get();
case 3: go(); }
if (get()) {
go();
case 5: go(); }
break;
default: for (;;) {
go(); //~ implicit-fallthrough
case 4: go(); } } }

// gcc-12 --check
void go(void); int get(void);
void f(int a) {
switch (a) {
go(); //~ switch-unreachable
go();
case 0: go(); }
switch (a) { int b;
case 0: go(); }
switch (a) {
int b = 1; //~ switch-unreachable
case 0: go(); }
switch (a) {
static int b = 1;
case 0: go(); }
switch (a) { ;
a;
case 0: go(); }
switch (a) {
{ case 0: go(); } }
switch (a) {
{ int b;
b = get(); case 0: go(); } } //~ switch-unreachable
switch (a) {
do {
case 0: go(); } while (a); }
switch (a) {
while (a) {
case 0: go(); } }
switch (a) {
for (;;) {
case 0: go(); } }
switch (a) {
for (a = 0; a < 1; a++) { //~ switch-unreachable
case 0: go(); } }
switch (a) {
if (a) { //~ switch-unreachable
case 0: go(); } }
switch (a) {
if (0) { //~ switch-unreachable
case 0: go(); } }
switch (a)
go(); //~ switch-unreachable
switch (a) {
break;
case 0: go(); }
switch (a) {
goto out; //~ switch-unreachable
case 0: go(); }
switch (a) {
return; //~ switch-unreachable
case 0: go(); }
switch (a) {
named: go();
case 0: goto named; }
switch (a) {
a
= //~ switch-unreachable
1;
case 0: go(); }
switch (a) {
a++; //~ switch-unreachable
}
switch (a) { }
switch (a) {
asm(""); //~ switch-unreachable
default: go(); }
switch (a) {
switch (a) { case 1: go(); }
default: go(); }
switch (a) {
do { go(); } while (0); //~ switch-unreachable
default: go(); }
switch (1) {
go(); //~ switch-unreachable
default: go(); }
out:;
}
static inline void unused(int a) { switch (a) { go(); } }

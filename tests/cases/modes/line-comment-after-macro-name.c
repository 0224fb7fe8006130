/* flags: -C */
/* flags: -CC */
/* gcc looks for the parenthesis as it reads arguments, which makes a block of a line comment. */
#define G(x)
#define NAME G
G // c
x
NAME // d */ e
G
// on the next line
G /* block */ // second
y // plain

/* flags:  */
/* A body's __LINE__ is that of the call's closing parenthesis. */
#define AT(x) __LINE__ x
#define HERE __LINE__
#define ALIAS AT
#define PASS(x) AT(x)
AT(
  __LINE__ HERE
);
ALIAS(
);
PASS(AT(
  inner
)
);

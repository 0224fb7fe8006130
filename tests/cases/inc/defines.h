/* a comment */
#define FROM_HEADER 1 /* one */
#ifdef NOT_THERE
#endif
  text FROM_HEADER
#pragma passed on
#ident "in header"
#undef OTHER

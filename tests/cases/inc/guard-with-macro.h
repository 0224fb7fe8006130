#if !defined SEEN MORE
#define SEEN
body
#endif

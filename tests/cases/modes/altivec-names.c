/* flags: --target=powerpc64le-linux-gnu */
/* flags: --target=powerpc64le-linux-gnu -std=c11 */
#ifdef bool
bool_is_defined
#endif
#if defined vector || defined pixel || defined _Bool
vector_is_defined
#endif
#if defined __vector && defined __bool && defined __pixel
reserved_names_are_defined
#endif
int vector, pixel; bool b; struct vector *v;
(vector) (bool)
#define bool _Bool
bool c;
#undef vector
vector

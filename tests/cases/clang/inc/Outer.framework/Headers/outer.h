#include <Inner/inner.h>

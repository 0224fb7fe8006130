/* A sample that needs no system header, and comes out differently on each target. */
#include <stddef.h>

#define RING(name, type, count) struct name##_ring { size_t head; type slots[count]; }
#define TEXT(x) #x
#define VALUE_TEXT(x) TEXT(x)

#if __SIZEOF_POINTER__ == 8
#define SLOTS 1024
#else
#define SLOTS 64
#endif

RING(sample, long double, SLOTS);

#define RING_BYTES sizeof(struct sample_ring)
#define RING_NAME "ring of " VALUE_TEXT(SLOTS)
#define NO_SAMPLE '\xff'

const char *name = RING_NAME;

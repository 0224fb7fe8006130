/* What these put in each target's memory. */
#include <stdint.h>

const uint32_t magic = 0xCAFEF00D;

struct service {
    char kind;
    short port;
    const char *name;
};

const struct service services[] = {
    { 't', 80, "http" },
    { 'u', 53, "dns" },
};

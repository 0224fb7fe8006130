#include <stdint.h>

/** The most that one packet carries. */
#define PAYLOAD_LIMIT 48u

enum kind { PING, READING };

/** What a sensor sends. */
struct packet {
    uint8_t version : 3;
    enum kind kind;
    long stamp; /**< In seconds. */
    uint16_t length;
};

/** Returns 0 if it was sent. */
int packet_send(const struct packet *packet, void (*done)(int status));

/* One direction of a link: a queue of packets, each with the time when it arrives. */
#ifndef BACKYARD_TESTS_LAB_WIRE_H
#define BACKYARD_TESTS_LAB_WIRE_H

#include "base/buffer.h"

typedef struct {
    double due;
    int length;
} Packet;

typedef struct {
    Buffer bytes;
    Packet *packets;
    int first, count, capacity, delivered;
} Wire;

void wire_free(Wire *wire);
void wire_put(Wire *wire, Span bytes, double due);

/* Of the first packet; HUGE_VAL if there is none. */
double wire_due(const Wire *wire);
Span wire_peek(const Wire *wire);
void wire_take(Wire *wire, int length);

#endif

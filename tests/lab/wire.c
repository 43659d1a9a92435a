#include "lab/wire.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

void wire_free(Wire *wire)
{
    buffer_free(&wire->bytes);
    free(wire->packets);
}

void wire_put(Wire *wire, Span bytes, double due)
{
    if (wire->first == wire->count)
        wire->first = wire->count = wire->delivered = wire->bytes.length = 0;
    buffer_add(&wire->bytes, bytes);
    wire->packets = make_room(wire->packets, &wire->capacity, wire->count + 1, sizeof(Packet));
    wire->packets[wire->count++] = (Packet){due, bytes.length};
}

double wire_due(const Wire *wire)
{
    return wire->first < wire->count ? wire->packets[wire->first].due : HUGE_VAL;
}

Span wire_peek(const Wire *wire)
{
    return (Span){wire->bytes.bytes + wire->delivered, wire->packets[wire->first].length};
}

void wire_take(Wire *wire, int length)
{
    wire->delivered += length;
    wire->packets[wire->first].length -= length;
    wire->first += wire->packets[wire->first].length == 0;
}

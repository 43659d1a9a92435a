/*
 * Lines of numbers, `key = 1 0 35`. The same calls write a value or read it back exactly, so a
 * format is described once. Writing never changes a value, and reading never yields one out of
 * its bounds. A saved run holds only digits, so an int is written in two's complement and a double
 * as its IEEE 754 bits.
 */
#ifndef BACKYARD_BASE_SERIALIZER_H
#define BACKYARD_BASE_SERIALIZER_H

#include "base/buffer.h"

/* Starts as {.out = buffer} to write, or {.in = text} to read. */
typedef struct {
    Buffer *out;
    Span in;
    Span rest;   /* of the line being read */
    bool failed; /* something read was missing, malformed or out of bounds */
} Serializer;

static inline bool serializer_is_reading(const Serializer *serializer)
{
    return !serializer->out;
}

void serializer_begin_line(Serializer *serializer, const char *key);
void serializer_end_line(Serializer *serializer);

void serialize_bits(Serializer *serializer, uint64_t *value);
void serialize_bool(Serializer *serializer, bool *value);
void serialize_int(Serializer *serializer, int *value, int low, int high);
void serialize_double(Serializer *serializer, double *value, double low, double high);

/* For a value from 0 to `last`. Returns it as read, or as given. */
int serialize_enum(Serializer *serializer, int value, int last);

/*
 * When reading, sets `failed` unless the condition holds. Returns false once anything has failed.
 */
bool serializer_require(Serializer *serializer, bool condition);

#endif

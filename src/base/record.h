/*
 * Lines of numbers, `key = 1 0 35`. The same calls write a value or read it back exactly, so a
 * format is described once. Writing never changes a value, and reading never yields one out of
 * its bounds. A saved run holds only digits, so an int is written in two's complement and a double
 * as its IEEE 754 bits.
 */
#ifndef BACKYARD_BASE_RECORD_H
#define BACKYARD_BASE_RECORD_H

#include "base/buffer.h"

/* Starts as {.out = buffer} to write, or {.in = text} to read. */
typedef struct {
    Buffer *out;
    Span in;
    Span rest;   /* of the line being read */
    bool failed; /* something read was missing, malformed or out of bounds */
} Record;

static inline bool record_is_reading(const Record *record)
{
    return !record->out;
}

void record_begin_line(Record *record, const char *key);
void record_end_line(Record *record);

void record_bits(Record *record, uint64_t *value);
void record_bool(Record *record, bool *value);
void record_int(Record *record, int *value, int low, int high);
void record_double(Record *record, double *value, double low, double high);

/* For a value from 0 to `last`. Returns it as read, or as given. */
int record_enum(Record *record, int value, int last);

/* When reading, fails the record unless the condition holds. Says whether all is still well. */
bool record_require(Record *record, bool condition);

#endif

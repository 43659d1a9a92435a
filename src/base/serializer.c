#include "base/serializer.h"

#include <inttypes.h>

#include "base/text.h"

bool serializer_require(Serializer *record, bool condition)
{
    record->failed |= !condition && serializer_is_reading(record);
    return !record->failed;
}

void serializer_begin_line(Serializer *record, const char *key)
{
    if (record->out)
        buffer_printf(record->out, "%s =", key);
    else
        record->rest = text_value(record->in, key);
}

void serializer_end_line(Serializer *record)
{
    if (record->out)
        buffer_printf(record->out, "\n");
    else
        serializer_require(record, record->rest.length == 0);
}

void serialize_bits(Serializer *record, uint64_t *value)
{
    if (record->out)
        buffer_printf(record->out, " %" PRIu64, *value);
    else
        serializer_require(record,
                           span_to_number(span_take_word(&record->rest), UINT64_MAX, value));
}

void serialize_double(Serializer *record, double *value, double low, double high)
{
    union {
        double number;
        uint64_t bits;
    } word = {*value};
    serialize_bits(record, &word.bits);
    /* NaN is within no bounds. */
    if (serializer_require(record, word.number >= low && word.number <= high))
        *value = word.number;
}

void serialize_int(Serializer *record, int *value, int low, int high)
{
    uint64_t bits = (uint32_t)*value;
    serialize_bits(record, &bits);
    const int32_t number = (int32_t)bits;
    if (serializer_require(record, bits <= UINT32_MAX && number >= low && number <= high))
        *value = number;
}

int serialize_enum(Serializer *record, int value, int last)
{
    serialize_int(record, &value, 0, last);
    return value;
}

void serialize_bool(Serializer *record, bool *value)
{
    *value = serialize_enum(record, *value, 1);
}

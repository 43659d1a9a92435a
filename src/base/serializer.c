#include "base/serializer.h"

#include <inttypes.h>

#include "base/text.h"

bool serializer_require(Serializer *serializer, bool condition)
{
    serializer->failed |= !condition && serializer_is_reading(serializer);
    return !serializer->failed;
}

void serializer_begin_line(Serializer *serializer, const char *key)
{
    if (serializer->out)
        buffer_printf(serializer->out, "%s =", key);
    else
        serializer->rest = text_value(serializer->in, key);
}

void serializer_end_line(Serializer *serializer)
{
    if (serializer->out)
        buffer_printf(serializer->out, "\n");
    else
        serializer_require(serializer, serializer->rest.length == 0);
}

void serialize_bits(Serializer *serializer, uint64_t *value)
{
    if (serializer->out)
        buffer_printf(serializer->out, " %" PRIu64, *value);
    else
        serializer_require(serializer,
                           span_to_number(span_take_word(&serializer->rest), UINT64_MAX, value));
}

void serialize_double(Serializer *serializer, double *value, double low, double high)
{
    union {
        double number;
        uint64_t bits;
    } word = {*value};
    serialize_bits(serializer, &word.bits);
    /* NaN is within no bounds. */
    if (serializer_require(serializer, word.number >= low && word.number <= high))
        *value = word.number;
}

void serialize_int(Serializer *serializer, int *value, int low, int high)
{
    uint64_t bits = (uint32_t)*value;
    serialize_bits(serializer, &bits);
    const int32_t number = (int32_t)bits;
    if (serializer_require(serializer, bits <= UINT32_MAX && number >= low && number <= high))
        *value = number;
}

int serialize_enum(Serializer *serializer, int value, int last)
{
    serialize_int(serializer, &value, 0, last);
    return value;
}

void serialize_bool(Serializer *serializer, bool *value)
{
    *value = serialize_enum(serializer, *value, 1);
}

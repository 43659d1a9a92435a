#include "base/record.h"

#include <inttypes.h>

#include "base/text.h"

bool record_require(Record *record, bool condition)
{
    record->failed |= !condition && record_is_reading(record);
    return !record->failed;
}

void record_begin_line(Record *record, const char *key)
{
    if (record->out)
        buffer_printf(record->out, "%s =", key);
    else
        record->rest = text_value(record->in, key);
}

void record_end_line(Record *record)
{
    if (record->out)
        buffer_printf(record->out, "\n");
    else
        record_require(record, record->rest.length == 0);
}

void record_bits(Record *record, uint64_t *value)
{
    if (record->out)
        buffer_printf(record->out, " %" PRIu64, *value);
    else
        record_require(record, span_to_number(span_take_word(&record->rest), UINT64_MAX, value));
}

void record_double(Record *record, double *value, double low, double high)
{
    union {
        double number;
        uint64_t bits;
    } word = {*value};
    record_bits(record, &word.bits);
    /* NaN is within no bounds. */
    if (record_require(record, word.number >= low && word.number <= high))
        *value = word.number;
}

void record_int(Record *record, int *value, int low, int high)
{
    uint64_t bits = (uint32_t)*value;
    record_bits(record, &bits);
    const int32_t number = (int32_t)bits;
    if (record_require(record, bits <= UINT32_MAX && number >= low && number <= high))
        *value = number;
}

int record_enum(Record *record, int value, int last)
{
    record_int(record, &value, 0, last);
    return value;
}

void record_bool(Record *record, bool *value)
{
    *value = record_enum(record, *value, 1);
}

#include "base/span.h"

#include <string.h>

#include "base/vec.h"

Span span_of(const char *string)
{
    return (Span){string, (int)strlen(string)};
}

Span span_after(Span span, int skipped)
{
    return (Span){span.start + skipped, span.length - skipped};
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

/* The bytes of the space at `at`, if that is one. Text pasted from the web has no-break ones. */
static int space_at(Span span, int at)
{
    if (at < 0 || at >= span.length)
        return 0;
    const bool no_break = at + 1 < span.length && memcmp(span.start + at, "\xc2\xa0", 2) == 0;
    return no_break ? 2 : is_space(span.start[at]);
}

Span span_trimmed(Span span)
{
    while (space_at(span, 0))
        span = span_after(span, space_at(span, 0));
    while (space_at(span, span.length - 1) || space_at(span, span.length - 2) == 2)
        span.length -= space_at(span, span.length - 1) ? 1 : 2;
    return span;
}

static bool is_separator(char c)
{
    return is_space(c) || c == ',';
}

Span span_take_word(Span *rest)
{
    while (rest->length > 0 && is_separator(rest->start[0]))
        *rest = span_after(*rest, 1);
    Span word = {rest->start, 0};
    while (word.length < rest->length && !is_separator(word.start[word.length]))
        word.length++;
    *rest = span_trimmed(span_after(*rest, word.length));
    return word;
}

Span span_take_line(Span *rest, int width)
{
    int length = min_int(rest->length, width);
    while (length < rest->length && length > 0 && rest->start[length] != ' ')
        length--;
    const Span line = {rest->start, length > 0 ? length : min_int(rest->length, width)};
    *rest = span_trimmed(span_after(*rest, line.length));
    return line;
}

static int folded(char c)
{
    return c == ' ' || c == '_' ? '-' : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool span_is(Span span, const char *word)
{
    int i = 0;
    while (i < span.length && word[i] && folded(span.start[i]) == folded(word[i]))
        i++;
    return i == span.length && !word[i];
}

int span_pick(Span span, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (span_is(span, words[i]))
            return i;
    return -1;
}

bool span_to_number(Span span, uint64_t limit, uint64_t *number)
{
    uint64_t value = 0;
    for (int i = 0; i < span.length; i++) {
        const uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (digit > 9 || digit > limit || value > (limit - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (span.length > 0)
        *number = value;
    return span.length > 0;
}

bool span_to_int(Span span, int limit, int *number)
{
    uint64_t value;
    if (!span_to_number(span, (uint64_t)limit, &value))
        return false;
    *number = (int)value;
    return true;
}

bool span_copy(Span span, char *out, int size)
{
    const int length = min_int(span.length, size - 1);
    memmove(out, span.start, (size_t)length);
    out[length] = '\0';
    return length == span.length;
}

bool span_starts_with(Span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return (size_t)span.length >= length && memcmp(span.start, prefix, length) == 0;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

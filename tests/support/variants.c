#include "support/variants.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *start, *ending, *indent, *equals, *quote;
    bool upper_keys, last_ending;
} STYLES[VARIANT_COUNT] = {
    {"", "\n", "", " = ", "", false, true},
    {"", "\r\n", "", " = ", "", false, true},
    {"", "\r", "", " = ", "", false, true},
    {"\xef\xbb\xbf", "\r\n", "", " = ", "", false, false},
    {"", " \t \n", "", " = ", "", false, true},
    {"\n\n", "\n\n", "", " = ", "", false, true},
    {"", "\n", "", "=", "", true, false},
    {"", "\n", "  ", "\t=   ", "\"", false, true},
    {"; mine\n", "\n", "", " = ", "'", true, true},
    {"\xef\xbb\xbf\r\n", "  \r\n \r\n", "\t", " =", "\"", true, false},
};

Span variant_of(const char *clean, int variant)
{
    static Buffer text;
    text.length = 0;
    buffer_add(&text, span_of(STYLES[variant].start));
    for (const char *line = clean; *line;) {
        const int length = (int)strcspn(line, "\n"), first = text.length;
        const char *const equals = strstr(line, " = ");
        const int key = equals && equals < line + length ? (int)(equals - line) : 0;
        if (key > 0)
            buffer_printf(&text, "%s%.*s%s%s%.*s%s", STYLES[variant].indent, key, line,
                          STYLES[variant].equals, STYLES[variant].quote, length - key - 3,
                          equals + 3, STYLES[variant].quote);
        else
            buffer_add(&text, (Span){line, length});
        for (int i = 0; STYLES[variant].upper_keys && i < (*line == '[' ? length : key); i++)
            text.bytes[first + i] = (char)toupper(text.bytes[first + i]);
        line += length + 1;
        if (*line || STYLES[variant].last_ending)
            buffer_add(&text, span_of(STYLES[variant].ending));
    }
    return buffer_span(&text);
}

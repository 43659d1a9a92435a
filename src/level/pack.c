#include "level/pack.h"

#include <string.h>

static Span first_part(Span text)
{
    const char *const end = memchr(text.start, '\0', (size_t)text.length);
    return end ? (Span){text.start, (int)(end - text.start)} : text;
}

static bool has_more(Span text)
{
    return first_part(text).length < text.length;
}

static Span after_first(Span text)
{
    return span_after(text, first_part(text).length + 1);
}

Span pack_name(Span text)
{
    return has_more(text) ? first_part(text) : span_of("");
}

int pack_count(Span text)
{
    int count = 0;
    for (; has_more(text); text = after_first(text))
        count++;
    return count > 0 ? count : 1;
}

Span pack_level(Span text, int index)
{
    for (int i = 0; i <= index && has_more(text); i++)
        text = after_first(text);
    return first_part(text);
}

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>

/* Most text is ASCII, and then loading iconv would only slow the start. */
static bool is_ascii(Span text)
{
    for (int i = 0; i < text.length; i++)
        if ((unsigned char)text.start[i] >= 0x80)
            return false;
    return true;
}

/* Converts what fits in `out`, and drops it from `text`. False at a byte that makes no sense. */
static bool convert(const char *from, const char *to, Span *text, char *out, int size)
{
    iconv_t converter = iconv_open(to, from);
    char *in = (char *)text->start;
    size_t in_left = (size_t)text->length, out_left = (size_t)size - 1;
    bool valid = false;
    if ((intptr_t)converter != -1) {
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        iconv_close(converter);
    }
    *out = '\0';
    *text = (Span){in, (int)in_left};
    return valid;
}

bool utf8_is_valid(Span text)
{
    char ignored[4096];
    if (is_ascii(text))
        return true;
    while (text.length > 0)
        if (!convert("UTF-8", "UTF-8", &text, ignored, sizeof ignored))
            return false;
    return true;
}

int utf8_encode(int code, char bytes[UTF8_CHARACTER_SIZE])
{
    const char wide[] = {0, (char)(code >> 16), (char)(code >> 8), (char)code};
    Span text = {wide, sizeof wide};
    convert("UCS-4BE", "UTF-8", &text, bytes, UTF8_CHARACTER_SIZE);
    return span_of(bytes).length;
}

void utf8_defuse(char *text)
{
    const bool valid = utf8_is_valid(span_of(text));
    for (unsigned char *byte = (unsigned char *)text; *byte; byte++) {
        if (valid && byte[0] == 0xc2 && byte[1] < 0xa0) /* U+0080 to U+009F, the C1 controls */
            byte[0] = byte[1] = '?';
        else if (*byte < ' ' || *byte == 0x7f || (*byte >= 0x80 && !valid))
            *byte = '?';
    }
}

char *utf8_to_ascii(Span text, char *out, int size)
{
    if (is_ascii(text)) {
        span_copy(text, out, size);
    } else {
        /* The spellings come from the locale, and the player's may be "C", which has none. */
        locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        locale_t before = uselocale(unicode);
        convert("UTF-8", "ASCII//TRANSLIT", &text, out, size);
        uselocale(before);
        if (unicode)
            freelocale(unicode);
    }
    utf8_defuse(out);
    return out;
}

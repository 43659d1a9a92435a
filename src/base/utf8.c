#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <pthread.h>
#include <wctype.h>
#ifdef HAVE_XLOCALE_H
#include <xlocale.h> /* after wctype.h, or macOS leaves out towlower_l */
#endif

#include "base/ascii_spelling.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/vec.h"

#ifdef __APPLE__
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

static locale_t loaded_locale;

static void load_locale(void)
{
    loaded_locale = newlocale(LC_CTYPE_MASK, UNICODE_LOCALE, (locale_t)0);
}

/* Cases and spellings come from a locale, and the player's may be "C", which has none. */
static locale_t unicode_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_locale);
    return loaded_locale;
}

/* Most text is ASCII, and then loading iconv would only slow the start. */
static bool is_ascii(Span text)
{
    for (int i = 0; i < text.length; i++)
        if ((unsigned char)text.start[i] >= 0x80)
            return false;
    return true;
}

/* Converts what fits in `out`, and drops it from `text`. False at an invalid byte. */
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

int utf8_take(Span *text)
{
    unsigned char wide[5] = {0, 0, 0, (unsigned char)text->start[0]};
    Span rest = *text;
    if (wide[3] < 0x80)
        rest = span_after(rest, 1);
    else
        convert("UTF-8", "UCS-4BE", &rest, (char *)wide, sizeof wide);
    const bool valid = rest.length < text->length && wide[0] == 0 && wide[1] <= 0x10;
    *text = valid ? rest : span_after(*text, 1);
    return valid ? wide[1] << 16 | wide[2] << 8 | wide[3] : UTF8_INVALID;
}

static bool is_combining_accent(int code)
{
    return code >= 0x300 && code < 0x370;
}

int utf8_count(Span text)
{
    int count = 0;
    while (text.length > 0)
        count += !is_combining_accent(utf8_take(&text));
    return count;
}

int utf8_lower(int code)
{
    if (code >= 0x80 && unicode_locale())
        return (int)towlower_l((wint_t)code, unicode_locale());
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

int utf8_upper(int code)
{
    if (code >= 0x80 && unicode_locale())
        return (int)towupper_l((wint_t)code, unicode_locale());
    return code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
}

/* Controls, and what reorders, breaks or hides in a line. The joiners U+200C and U+200D are not
 * here, since Persian and Indic names are spelt with them. */
static const struct {
    int first, last;
} UNSAFE[] = {
    {0x00, 0x1f},       /* C0 controls */
    {0x7f, 0x9f},       /* delete, and C1 controls */
    {0xad, 0xad},       /* soft hyphen */
    {0x61c, 0x61c},     /* Arabic letter mark */
    {0x180e, 0x180e},   /* Mongolian vowel separator */
    {0x200b, 0x200b},   /* zero-width space */
    {0x200e, 0x200f},   /* direction marks */
    {0x2028, 0x202e},   /* line and paragraph separators, embeddings and overrides */
    {0x2060, 0x206f},   /* word joiner, invisible operators, isolates and shaping controls */
    {0xfeff, 0xfeff},   /* byte-order mark */
    {0xfff9, 0xfffb},   /* annotation controls */
    {0x13430, 0x1343f}, /* hieroglyph format controls */
    {0x1bca0, 0x1bca3}, /* shorthand format controls */
    {0x1d173, 0x1d17a}, /* musical format controls */
    {0xe0000, 0xe007f}, /* tags */
};

static bool is_unsafe(int code)
{
    for (int i = 0; i < COUNT_OF(UNSAFE); i++)
        if (code >= UNSAFE[i].first && code <= UNSAFE[i].last)
            return true;
    return code == UTF8_INVALID;
}

void utf8_sanitize(char *text)
{
    Span rest = span_of(text);
    if (!utf8_is_valid(rest))
        for (char *byte = text; *byte; byte++)
            if ((unsigned char)*byte >= 0x80)
                *byte = '?';
    while (rest.length > 0) {
        const char *byte = rest.start;
        if (is_unsafe(utf8_take(&rest)))
            *text++ = '?';
        else
            while (byte < rest.start)
                *text++ = *byte++;
    }
    *text = '\0';
}

/* Copies the text, with Latin letters for Cyrillic and Greek ones. */
static void romanize(Span text, Buffer *out)
{
    while (text.length > 0) {
        const char *const start = text.start;
        const int code = utf8_take(&text), small = utf8_lower(code);
        const char *const spelling = letter_spelling(small);
        if (spelling)
            buffer_printf(out, "%c%s", small == code ? *spelling : utf8_upper(*spelling),
                          spelling + 1);
        else if (code == UTF8_INVALID)
            buffer_add(out, span_of("?"));
        else if (!is_combining_accent(code))
            buffer_add(out, (Span){start, (int)(text.start - start)});
    }
}

char *utf8_to_ascii(Span text, char *out, int size)
{
    if (is_ascii(text)) {
        span_copy(text, out, size);
    } else {
        Buffer latin = {0};
        romanize(text, &latin);
        text = buffer_span(&latin);
        locale_t before = uselocale(unicode_locale());
        convert("UTF-8", "ASCII//TRANSLIT", &text, out, size);
        uselocale(before);
        buffer_free(&latin);
    }
    utf8_sanitize(out);
    return out;
}

int utf8_step(Span text, int at, int way)
{
    at = clamp_int(at + way, 0, text.length);
    while (at > 0 && at < text.length && (text.start[at] & 0xc0) == 0x80)
        at += way;
    return at;
}

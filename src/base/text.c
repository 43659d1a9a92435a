#include "base/text.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/vec.h"

bool text_open(Text *text, const char *name, Span bytes, Problem *problem)
{
    *text =
        (Text){span_starts_with(bytes, "\xef\xbb\xbf") ? span_after(bytes, 3) : bytes, {name, 0}};
    if (span_starts_with(bytes, "\xff\xfe") || span_starts_with(bytes, "\xfe\xff"))
        return FAIL(problem, (Place){name, 1}, "this is UTF-16; save it as UTF-8");
    const char *const nul = memchr(bytes.start, '\0', (size_t)bytes.length);
    if (!nul)
        return true;
    Place place = {name, 1};
    for (const char *c = bytes.start; c < nul; c++)
        place.line += *c == '\n';
    return FAIL(problem, place, "a NUL byte: this is UTF-16 or not text; save it as UTF-8");
}

static bool starts_comment(Span span)
{
    return span.length == 0 || span.start[0] == ';' || span_starts_with(span, "# ");
}

/* A value in quotes is taken whole. Without them, " ;" or " # " starts a comment. */
static void read_value(Line *line, Span rest)
{
    if (span_starts_with(rest, "\"") || span_starts_with(rest, "'")) {
        for (int end = rest.length - 1; end > 0; end--) {
            if (rest.start[end] == rest.start[0] &&
                starts_comment(span_trimmed(span_after(rest, end + 1)))) {
                line->written = (Span){rest.start, end + 1};
                line->value = (Span){rest.start + 1, end - 1};
                return;
            }
        }
    }
    int end = 0;
    while (end < rest.length &&
           !(starts_comment(span_after(rest, end)) && strchr(" \t", rest.start[end - 1])))
        end++;
    line->written = line->value = span_trimmed((Span){rest.start, end});
}

static LineKind classify(Line *line)
{
    const Span all = span_trimmed(line->raw);
    if (all.length == 0)
        return LINE_BLANK;
    if (all.start[0] == ';' || all.start[0] == '#')
        return LINE_COMMENT;
    const bool bracket = all.start[0] == '[';
    const char *const mark = memchr(all.start, bracket ? ']' : '=', (size_t)all.length);
    if (!mark)
        return LINE_OTHER;
    const int at = (int)(mark - all.start);
    const Span rest = span_trimmed(span_after(all, at + 1));
    line->key = span_trimmed(span_after((Span){all.start, at}, bracket));
    if (bracket)
        return starts_comment(rest) ? LINE_SECTION : LINE_OTHER;
    read_value(line, rest);
    return line->key.length > 0 ? LINE_PAIR : LINE_OTHER;
}

/* It looks a piece at a time, so as not to search a whole file for an ending that it lacks. */
static int line_length(Span rest)
{
    enum { PIECE = 512 };
    for (int from = 0; from < rest.length; from += PIECE) {
        const char *const start = rest.start + from;
        const size_t size = (size_t)min_int(PIECE, rest.length - from);
        const char *const feed = memchr(start, '\n', size);
        const char *const carriage = memchr(start, '\r', feed ? (size_t)(feed - start) : size);
        if (carriage || feed)
            return (int)((carriage ? carriage : feed) - rest.start);
    }
    return rest.length;
}

bool text_next_raw(Text *text, Span *raw)
{
    const Span rest = text->rest;
    if (rest.length == 0)
        return false;
    const int length = line_length(rest);
    const Span ending = span_after(rest, length);
    text->rest = span_after(ending, span_starts_with(ending, "\r\n") ? 2 : ending.length > 0);
    text->place.line++;

    const Span kept = span_trimmed((Span){rest.start, length});
    *raw = (Span){rest.start, kept.length ? (int)(kept.start - rest.start) + kept.length : 0};
    return true;
}

bool text_next(Text *text, Line *line)
{
    Span raw;
    if (!text_next_raw(text, &raw))
        return false;
    const Span none = {raw.start, 0};
    *line = (Line){.place = text->place, .raw = raw, .key = none, .value = none, .written = none};
    line->kind = classify(line);
    return true;
}

bool line_choice(const Line *line, const char *const *words, int count, int *choice,
                 Problem *problem)
{
    const int found = span_pick(span_trimmed(line->value), words, count);
    if (found >= 0) {
        *choice = found;
        return true;
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
    problem_set(problem, line->place, "%.*s must be %s, not '%.*s'", SPAN_QUOTE(line->key),
                list.bytes, SPAN_QUOTE(line->value));
    buffer_free(&list);
    return false;
}

int switch_named(Span word)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    const int index = span_pick(word, words, COUNT_OF(words));
    return index < 0 ? -1 : index % 2;
}

bool line_switch(const Line *line, bool *on, Problem *problem)
{
    static const char *const words[] = {"off", "on"};
    int choice = switch_named(line->value);
    if (choice < 0 && !line_choice(line, words, COUNT_OF(words), &choice, problem))
        return false;
    *on = choice;
    return true;
}

bool line_string(const Line *line, char *out, int size, Problem *problem)
{
    if (line->value.length >= size)
        return FAIL(problem, line->place, "%.*s is longer than %d bytes", SPAN_QUOTE(line->key),
                    size - 1);
    if (!utf8_is_valid(line->value))
        return FAIL(problem, line->place, "%.*s is not in UTF-8", SPAN_QUOTE(line->key));
    span_copy(line->value, out, size);
    utf8_sanitize(out);
    return true;
}

bool line_reject(const Line *line, Problem *problem)
{
    if (line->kind == LINE_PAIR)
        return FAIL(problem, line->place, "unknown key '%.*s'", SPAN_QUOTE(line->key));
    if (line->kind == LINE_SECTION)
        return FAIL(problem, line->place, "unknown section [%.*s]", SPAN_QUOTE(line->key));
    return FAIL(problem, line->place, "expected 'key = value', not '%.*s'", SPAN_QUOTE(line->raw));
}

Span text_value(Span bytes, const char *key)
{
    Text text = {.rest = bytes};
    Line line;
    while (text_next(&text, &line))
        if (line.kind == LINE_PAIR && span_is(line.key, key))
            return line.value;
    return span_of("");
}

int text_number(Span bytes, const char *key, int otherwise)
{
    span_to_int(text_value(bytes, key), TEXT_NUMBER_MAX, &otherwise);
    return otherwise;
}

/* The lines above a document's map. */
#include <string.h>

#include "editor/document_internal.h"

static Text header_of(const Document *document)
{
    Text text;
    Problem ignored;
    text_open(&text, NULL, document->header, &ignored);
    return text;
}

static int shifted(int col, int from, int count)
{
    return col <= from ? col : max_int(col + count, from);
}

/* The stretches in a line such as "indoors = 13-40, 61-75" move with their columns. One that has a
 * mistake is left alone. */
static void shift_line(Document *document, const Line *line, int col, int count)
{
    LevelFile settings;
    Buffer value = {0};
    bool moves = false;
    if (!level_file_skim_settings(&settings, line->raw))
        return;
    for (const Stretch *stretch = settings.stretches;
         stretch < settings.stretches + settings.stretch_count && !stretch->whole; stretch++) {
        const int first = shifted(stretch->first, count > 0 ? col - 1 : col, count),
                  end = shifted(stretch->end, col, count);
        moves |= end != stretch->end;
        if (first < end)
            buffer_printf(&value, "%s%d-%d", value.length > 0 ? ", " : "", first + 1, end);
    }
    if (moves)
        document_splice(document,
                        value.length > 0 ? line->written
                                         : document_whole_line(document, line->raw.start),
                        buffer_span(&value));
    buffer_free(&value);
}

void document_shift_stretches(Document *document, int col, int count)
{
    Text text = header_of(document);
    for (Line line; text_next(&text, &line);)
        shift_line(document, &line, col, count);
    document_commit(document);
}

static bool next_with_key(Text *text, const char *key, Line *line)
{
    while (text_next(text, line))
        if (line->kind == LINE_PAIR && span_is(line->key, key))
            return true;
    return false;
}

SettingValue document_setting(const Document *document, const char *key)
{
    const bool adds_up = span_pick(span_of(key), INTERIOR_KEYS, INTERIOR_COUNT) >= 0;
    Text text = header_of(document);
    SettingValue value = {""};
    for (Line line; next_with_key(&text, key, &line);) {
        const size_t kept = adds_up ? strlen(value.text) : 0;
        format_text(value.text + kept, sizeof value.text - kept, "%s%.*s", kept > 0 ? ", " : "",
                    line.value.length, line.value.start);
    }
    return value;
}

/* After the last line above the map that is not empty. */
static const char *place_for_setting(const Document *document)
{
    Text text = header_of(document);
    const char *place = text.rest.start;
    for (Span raw; text_next_raw(&text, &raw);)
        place = raw.length > 0 ? text.rest.start : place;
    return place;
}

void document_set(Document *document, const char *key, const char *value)
{
    const bool needs_quotes =
        strpbrk(value, ";#\"'") || span_trimmed(span_of(value)).length != (int)strlen(value);
    Text text = header_of(document);
    Buffer written = {0};
    bool replaced = false;
    buffer_printf(&written, needs_quotes ? "\"%s\"" : "%s", value);
    for (Line line; next_with_key(&text, key, &line); replaced = *value != '\0') {
        if (*value && !replaced && line.written.length > 0)
            document_splice(document, line.written, buffer_span(&written));
        else if (*value && !replaced)
            document_splice(document,
                            (Span){line.written.start,
                                   (int)(line.raw.start + line.raw.length - line.written.start)},
                            buffer_span(&written));
        else
            document_splice(document, document_whole_line(document, line.raw.start), span_of(""));
    }
    if (*value && !replaced) {
        Buffer line = {0};
        buffer_printf(&line, "%s = %s%s", key, written.bytes, document->ending);
        document_splice(document, (Span){place_for_setting(document), 0}, buffer_span(&line));
        buffer_free(&line);
    }
    document_commit(document);
    buffer_free(&written);
}

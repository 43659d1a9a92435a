#include "level/level_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

static const char *const SIGN_KEYS[SIGNS_MAX] = {"sign1", "sign2", "sign3", "sign4", "sign5",
                                                 "sign6", "sign7", "sign8", "sign9"};

static const char *const TOUCH_SIGN_KEYS[SIGNS_MAX] = {"sign1-touch", "sign2-touch", "sign3-touch",
                                                       "sign4-touch", "sign5-touch", "sign6-touch",
                                                       "sign7-touch", "sign8-touch", "sign9-touch"};

const char *const INTERIOR_KEYS[INTERIOR_COUNT] = {"indoors", "underground"};

static bool read_words(const Line *line, char *out, int size, Problem *problem)
{
    char typed[SIGN_SIZE];
    if (!line_string(line, typed, size, problem))
        return false;
    utf8_to_ascii(span_of(typed), out, size);
    return true;
}

/* "all", or "FIRST-LAST" in columns from 1, as messages count them. */
static bool read_columns(Span text, Stretch *stretch)
{
    if (span_is(text, "all")) {
        stretch->whole = true;
        stretch->end = INT_MAX;
        return true;
    }
    const char *const dash = memchr(text.start, '-', (size_t)text.length);
    if (!dash)
        return false;
    const Span before = {text.start, (int)(dash - text.start)};
    int first;
    if (!span_to_int(span_trimmed(before), LEVEL_COLS_MAX, &first) ||
        !span_to_int(span_trimmed(span_after(text, before.length + 1)), LEVEL_COLS_MAX,
                     &stretch->end))
        return false;
    stretch->first = first - 1;
    return first >= 1 && first <= stretch->end;
}

static bool add_stretch(LevelFile *level_file, Interior interior, Span text, const Line *line,
                        Problem *problem)
{
    Stretch stretch = {.interior = interior, .line = line->place.line};
    if (!read_columns(text, &stretch))
        return FAIL(problem, line->place,
                    "%s must be all, or columns from left to right such as 13-40, not '%.*s'",
                    INTERIOR_KEYS[interior], SPAN_QUOTE(text));
    for (int i = 0; i < level_file->stretch_count; i++) {
        const Stretch *const other = &level_file->stretches[i];
        if (stretch.first < other->end && other->first < stretch.end)
            return FAIL(problem, line->place, "'%.*s' overlaps another stretch %s",
                        SPAN_QUOTE(text), INTERIOR_KEYS[other->interior]);
    }
    if (level_file->stretch_count == STRETCHES_MAX)
        return FAIL(problem, line->place, "more than %d stretches indoors or underground",
                    STRETCHES_MAX);
    level_file->stretches[level_file->stretch_count++] = stretch;
    return true;
}

/* A list with commas between its items. */
static bool read_stretches(LevelFile *level_file, Interior interior, const Line *line,
                           Problem *problem)
{
    Span rest = line->value;
    for (;;) {
        const char *const comma = memchr(rest.start, ',', (size_t)rest.length);
        const Span item = {rest.start, comma ? (int)(comma - rest.start) : rest.length};
        if (!add_stretch(level_file, interior, span_trimmed(item), line, problem))
            return false;
        if (!comma)
            return true;
        rest = span_after(rest, item.length + 1);
    }
}

static bool check_stretches(const LevelFile *level_file, int cols, Problem *problem)
{
    for (int i = 0; i < level_file->stretch_count; i++) {
        const Stretch *const stretch = &level_file->stretches[i];
        if (!stretch->whole && stretch->end > cols)
            return FAIL(problem, (Place){level_file->file, stretch->line},
                        "%s reaches column %d, but the map ends at column %d",
                        INTERIOR_KEYS[stretch->interior], stretch->end, cols);
    }
    return true;
}

static bool read_flare(LevelFile *level_file, const Line *line, Problem *problem)
{
    static const char *const words[FLARE_RULE_COUNT] = {"no", "yes", "later"};
    int rule = switch_named(line->value);
    if (rule < 0 && !line_choice(line, words, FLARE_RULE_COUNT, &rule, problem))
        return false;
    level_file->flare = (FlareRule)rule;
    return true;
}

static bool is_setting_key(Span key)
{
    static const char *const keys[] = {"name",  "author", "dark", "for-two",
                                       "flare", "par",    "scene"};
    return span_pick(key, keys, COUNT_OF(keys)) >= 0 || span_pick(key, SIGN_KEYS, SIGNS_MAX) >= 0 ||
           span_pick(key, TOUCH_SIGN_KEYS, SIGNS_MAX) >= 0 ||
           span_pick(key, INTERIOR_KEYS, INTERIOR_COUNT) >= 0;
}

static bool read_setting(LevelFile *level_file, const Line *line, Problem *problem)
{
    const int sign = span_pick(line->key, SIGN_KEYS, SIGNS_MAX);
    if (sign >= 0)
        return read_words(line, level_file->signs[sign].text, SIGN_SIZE, problem);
    const int touch_sign = span_pick(line->key, TOUCH_SIGN_KEYS, SIGNS_MAX);
    if (touch_sign >= 0)
        return read_words(line, level_file->signs[touch_sign].touch, SIGN_SIZE, problem);
    if (span_is(line->key, "name"))
        return read_words(line, level_file->name, LEVEL_NAME_SIZE, problem);
    if (span_is(line->key, "author"))
        return read_words(line, level_file->author, LEVEL_NAME_SIZE, problem);
    if (span_is(line->key, "dark"))
        return line_switch(line, &level_file->dark, problem);
    if (span_is(line->key, "for-two"))
        return line_switch(line, &level_file->for_two, problem);
    if (span_is(line->key, "flare"))
        return read_flare(level_file, line, problem);
    if (span_is(line->key, "par"))
        return span_to_int(line->value, PAR_MAX, &level_file->par) ||
               FAIL(problem, line->place, "par must be whole seconds up to %d, not '%.*s'", PAR_MAX,
                    SPAN_QUOTE(line->value));
    const int interior = span_pick(line->key, INTERIOR_KEYS, INTERIOR_COUNT);
    if (interior >= 0)
        return read_stretches(level_file, (Interior)interior, line, problem);
    if (!span_is(line->key, "scene"))
        return line_reject(line, problem);
    int scene;
    if (!line_choice(line, SCENE_NAMES, SCENE_COUNT, &scene, problem))
        return false;
    level_file->scene = (Scene)scene;
    return true;
}

static bool looks_like_a_map(const Line *line)
{
    return line->kind != LINE_SECTION && strchr(".@", span_trimmed(line->raw).start[0]);
}

/* Reads up to and including the line "[map]". */
static bool read_settings(LevelFile *level_file, Text *text, Problem *problem)
{
    Line line;
    while (text_next(text, &line)) {
        if (line.kind == LINE_BLANK || line.kind == LINE_COMMENT)
            continue;
        if (line.kind == LINE_SECTION && span_is(line.key, "map")) {
            level_file->map_line = line.place.line;
            return true;
        }
        if (looks_like_a_map(&line))
            return FAIL(problem, line.place, "the picture needs a line [map] above it");
        if (line.kind == LINE_PAIR ? !read_setting(level_file, &line, problem)
                                   : !line_reject(&line, problem))
            return false;
    }
    return FAIL(problem, (Place){level_file->file, max_int(text->place.line, 1)},
                "no [map] in this file");
}

static bool is_remark(Span raw)
{
    return raw.length > 0 && span_trimmed(raw).start[0] == ';';
}

static bool level_map_has_dots(Text map)
{
    for (Span raw; text_next_raw(&map, &raw);)
        if (!is_remark(raw) && memchr(raw.start, '.', (size_t)raw.length))
            return true;
    return false;
}

/* An empty line is skipped in a map drawn with dots, and is a row of air inside any other. */
int level_map_rows(Text map, MapRow rows[LEVEL_ROWS_MAX + 1])
{
    const bool blank_is_air = !level_map_has_dots(map);
    int count = 0, drawn = 0;
    for (Span raw; drawn <= LEVEL_ROWS_MAX && text_next_raw(&map, &raw);) {
        if (raw.length == 0 ? !blank_is_air || count == 0 : is_remark(raw))
            continue;
        count = min_int(count + 1, LEVEL_ROWS_MAX + 1);
        rows[count - 1] = (MapRow){raw, map.place.line};
        drawn = raw.length > 0 ? count : drawn;
    }
    return drawn;
}

static bool check_row(const char *file, MapRow row, int index, Problem *problem)
{
    const Place place = {file, row.line};
    Text text = {.rest = {row.text.start, min_int(row.text.length, SIGN_SIZE)}};
    Line line;
    if (memchr(row.text.start, '\t', (size_t)row.text.length))
        return FAIL(problem, place, "a tab in the map; use dots or spaces, one a tile");
    if (row.text.length > LEVEL_COLS_MAX)
        return FAIL(problem, place, "the map is wider than the limit of %d tiles", LEVEL_COLS_MAX);
    if (index == LEVEL_ROWS_MAX)
        return FAIL(problem, place, "the map is taller than the limit of %d tiles", LEVEL_ROWS_MAX);
    if (text_next(&text, &line) && line.kind == LINE_PAIR && is_setting_key(line.key))
        return FAIL(problem, place, "%.*s belongs above [map]", SPAN_QUOTE(line.key));
    return true;
}

static bool read_map(LevelFile *level_file, const Text *text, Problem *problem)
{
    MapRow rows[LEVEL_ROWS_MAX + 1];
    const int count = level_map_rows(*text, rows);
    int cols = 0;
    for (int row = 0; row < count; row++) {
        if (!check_row(level_file->file, rows[row], row, problem))
            return false;
        level_file->row_lines[row] = rows[row].line;
        cols = max_int(cols, rows[row].text.length);
    }
    if (count == 0)
        return FAIL(problem, (Place){level_file->file, level_file->map_line}, "the map is empty");
    if (!check_stretches(level_file, cols, problem))
        return false;
    level_file_blank(level_file, cols, count);
    for (int row = 0; row < count; row++) {
        const Span glyphs = rows[row].text;
        char *const copy =
            memcpy(level_file->map + (ptrdiff_t)row * cols, glyphs.start, (size_t)glyphs.length);
        const char *const end = copy + glyphs.length;
        for (char *space = copy; (space = memchr(space, ' ', (size_t)(end - space)));)
            *space = '.';
    }
    return true;
}

bool level_find_map(Text *text, Line *line)
{
    while (text_next(text, line))
        if (line->kind == LINE_SECTION && span_is(line->key, "map"))
            return true;
    return false;
}

bool level_file_skim_settings(LevelFile *level_file, Span header)
{
    bool all = true;
    Text text;
    Problem ignored;
    *level_file = (LevelFile){0};
    text_open(&text, NULL, header, &ignored);
    for (Line line; text_next(&text, &line);)
        if (line.kind == LINE_PAIR)
            all &= read_setting(level_file, &line, &ignored);
    return all;
}

bool level_file_read(LevelFile *level_file, const char *file, Span bytes, Problem *problem)
{
    Text text;
    *level_file = (LevelFile){.file = file};
    return text_open(&text, file, bytes, problem) && read_settings(level_file, &text, problem) &&
           read_map(level_file, &text, problem);
}

void level_file_blank(LevelFile *level_file, int cols, int rows)
{
    level_file->cols = cols;
    level_file->rows = rows;
    level_file->map = allocate_zeroed(cols * rows, 1);
    memset(level_file->map, '.', (size_t)cols * (size_t)rows);
}

void level_file_paste(LevelFile *level_file, const LevelFile *part, int col)
{
    for (int row = 0; row < part->rows; row++)
        memcpy(&level_file->map[(level_file->rows - part->rows + row) * level_file->cols + col],
               &part->map[(ptrdiff_t)row * part->cols], (size_t)part->cols);
}

const Stretch *level_file_stretch_at(const LevelFile *level_file, int col)
{
    for (int i = 0; i < level_file->stretch_count; i++)
        if (col >= level_file->stretches[i].first && col < level_file->stretches[i].end)
            return &level_file->stretches[i];
    return NULL;
}

void level_file_free(LevelFile *level_file)
{
    free(level_file->map);
    level_file->map = NULL;
}

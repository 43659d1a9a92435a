#include "art/theme.h"

#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

static const char *const LIGHTS[LIGHT_COUNT] = {"day", "dusk", "night"};
static const char *const BASIC_COLOURS[] = {"black", "red",     "green", "yellow",
                                            "blue",  "magenta", "cyan",  "white"};

/* The file "themes/2-night.txt" is the second theme, and is called "night". */
void theme_names(ThemeNames *names)
{
    const Assets files = assets_under("themes/");
    names->count = files.count;
    for (int i = 0; i < files.count; i++) {
        const char *const name = strchr(files.items[i].name, '-') + 1;
        span_copy((Span){name, (int)strcspn(name, ".")}, names->text[i], THEME_NAME_SIZE);
        names->names[i] = names->text[i];
    }
}

/* "own", or a number of the 256 and then one of the eight names or "own",
 * perhaps after "bright". */
static bool read_colour(Span words, Colour *colour)
{
    *colour = (Colour){OWN_COLOUR, OWN_COLOUR, false};
    if (span_is(words, "own"))
        return true;
    int number;
    if (!span_to_int(span_take_word(&words), 255, &number))
        return false;
    Span name = span_take_word(&words);
    colour->bright = span_is(name, "bright");
    if (colour->bright)
        name = span_take_word(&words);
    colour->of_256 = (short)number;
    if (span_is(name, "own"))
        return words.length == 0;
    colour->of_8 = (short)span_pick(name, BASIC_COLOURS, COUNT_OF(BASIC_COLOURS));
    return colour->of_8 >= 0 && words.length == 0;
}

/* A colour applies to its section's light and to later ones: night inherits from dusk. */
static bool read_line(Theme *theme, const Line *line, int *section, Problem *problem)
{
    if (line->kind == LINE_BLANK || line->kind == LINE_COMMENT)
        return true;
    if (line->kind == LINE_SECTION) {
        *section = span_pick(line->key, LIGHTS, LIGHT_COUNT);
        return *section >= 0 || line_reject(line, problem);
    }
    if (span_is(line->key, "always")) {
        int kept;
        if (!line_choice(line, LIGHTS, LIGHT_COUNT, &kept, problem))
            return false;
        for (int light = 0; light < LIGHT_COUNT; light++)
            memmove(theme->colours[light], theme->colours[kept], sizeof theme->colours[light]);
        return true;
    }
    Ink ink;
    Colour colour;
    if (!ink_named(line->key, &ink))
        return line_reject(line, problem);
    if (!read_colour(line->value, &colour))
        return FAIL(problem, line->place, "not a colour");
    for (int light = *section; light < LIGHT_COUNT; light++)
        theme->colours[light][ink] = colour;
    return true;
}

static void apply(Theme *theme, const Asset *file)
{
    Problem problem;
    Text text;
    Line line;
    int section = LIGHT_DAY;
    asset_require(text_open(&text, file->name, file->bytes, &problem), &problem);
    while (text_next(&text, &line))
        asset_require(read_line(theme, &line, &section, &problem), &problem);
}

/* Every other theme lists only how it differs from the first. */
void theme_load(Theme *theme, int index)
{
    const Assets files = assets_under("themes/");
    memset(theme, 0, sizeof *theme);
    apply(theme, &files.items[0]);
    if (index > 0)
        apply(theme, &files.items[index]);
}

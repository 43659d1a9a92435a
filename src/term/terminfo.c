#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

#include "term/curses_internals.h"

enum { LONGEST_SIDE = 65535 }; /* cells, as in struct winsize */

static char entry_name[256];
static Spot assumed_size;
static bool has_256_colours, has_plain_colours;

static const char *terminfo_string(const char *capability)
{
    const char *const string = tigetstr((char *)capability);
    return (intptr_t)string == -1 ? NULL : string;
}

bool terminfo_has(const char *capability)
{
    return terminfo_string(capability) != NULL;
}

/* A terminal with no entry is assumed to act like xterm, unless it is a multiplexer. */
static const char *fallback_entry(const char *name)
{
    if (starts_with(name, "dumb") || strcmp(name, "unknown") == 0)
        return name;
    return starts_with(name, "screen") || starts_with(name, "tmux") ? "screen-256color"
                                                                    : "xterm-256color";
}

/* False if there is none. */
static bool load_entry(const char *name)
{
    span_copy(span_of(name), entry_name, sizeof entry_name);
    return curses_load_entry(entry_name);
}

static int assumed_length(const char *variable, const char *capability, int otherwise)
{
    const char *const given = getenv(variable);
    int length = 0;
    if (!given || !span_to_int(span_of(given), LONGEST_SIDE, &length) || length == 0)
        length = tigetnum((char *)capability);
    return length > 0 ? length : otherwise;
}

bool terminfo_load(Problem *problem)
{
    const char *const name = getenv("TERM");
    if (!name || !*name)
        return FAIL(problem, NO_PLACE, "TERM is not set; try TERM=xterm-256color");
    if (!load_entry(name) && !load_entry(fallback_entry(name)))
        return FAIL(problem, NO_PLACE, "there is no terminfo entry for '%.60s'", entry_name);
    if (!terminfo_has("cup") || !terminfo_has("clear"))
        return FAIL(problem, NO_PLACE,
                    "a '%.60s' terminal cannot move its cursor; try TERM=xterm-256color", name);
    assumed_size =
        (Spot){assumed_length("COLUMNS", "cols", 80), assumed_length("LINES", "lines", 24)};
    return true;
}

Spot terminfo_assumed_size(void)
{
    return assumed_size;
}

/* Leaves out delays such as "$<5>", as curses is told to: they are for hardware on
 * a serial line. */
static void terminfo_add_string(Buffer *out, const char *string)
{
    for (const char *delay; (delay = strstr(string, "$<")) && strchr(delay, '>');
         string = strchr(delay, '>') + 1)
        buffer_add(out, (Span){string, (int)(delay - string)});
    buffer_add(out, span_of(string));
}

void terminfo_add(Buffer *out, const char *capability)
{
    const char *const string = terminfo_string(capability);
    if (string)
        terminfo_add_string(out, string);
}

static void terminfo_add_with(Buffer *out, const char *capability, int first, int second)
{
    const char *const string = terminfo_string(capability);
    const char *const filled =
        string ? tparm((char *)string, (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L)
               : NULL;
    if (filled)
        terminfo_add_string(out, filled);
}

static bool spells(const char *capability, int colour, const char *expected)
{
    Buffer spelt = {0};
    terminfo_add_with(&spelt, capability, colour, 0);
    const bool same = strcmp(buffer_span(&spelt).start, expected) == 0;
    buffer_free(&spelt);
    return same;
}

/*
 * Themes use no colour below 16, so the plain 256-colour sequence works, and is the quickest to
 * format. An entry with more than 256 colours takes RGB numbers, but its terminal has the palette
 * too.
 */
static void use_plain_palette(void)
{
    const bool direct = tigetnum("colors") > 256 && terminfo_is_ansi();
    has_256_colours = direct || tigetnum("colors") == 256;
    const bool palette = direct || (has_256_colours && spells("setaf", 200, "\033[38;5;200m") &&
                                    spells("setab", 200, "\033[48;5;200m"));
    has_plain_colours = palette || (!has_256_colours && spells("setab", 1, "\033[41m"));
    if (palette)
        curses_use_xterm_colour_sequences();
}

SCREEN *terminfo_start_curses(FILE *output)
{
    setenv("NCURSES_NO_PADDING", "1", 1);
    /* A pipe has no size, nor has every entry. The first frame sets the real one. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    curses_unload_entry(); /* newterm loads it again */
    SCREEN *const curses = newterm(entry_name, output, stdin);
    if (curses) {
        curses_drop_unreliable_capabilities();
        use_plain_palette();
    }
    return curses;
}

bool terminfo_has_256_colours(void)
{
    return has_256_colours;
}

bool terminfo_has_plain_colours(void)
{
    return has_plain_colours;
}

bool terminfo_erases_in_colour(void)
{
    return tigetflag("bce") > 0;
}

bool terminfo_is_ansi(void)
{
    return starts_with(terminfo_string("cup"), "\033[");
}

/* The Linux console's entry claims a mouse that only a gpm client can use. */
bool terminfo_is_modern(void)
{
    return terminfo_is_ansi() && terminfo_has("kmous") && !starts_with(entry_name, "linux");
}

const char *terminfo_richer_entry(void)
{
    return terminfo_is_modern() && !has_256_colours ? fallback_entry(entry_name) : NULL;
}

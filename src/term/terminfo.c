#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

const char *terminfo_string(const char *capability)
{
    const char *const string = tigetstr((char *)capability);
    return (intptr_t)string == -1 ? NULL : string;
}

bool terminfo_has(const char *capability)
{
    return terminfo_string(capability) != NULL;
}

bool terminfo_load(Problem *problem)
{
    const char *const name = getenv("TERM");
    int found;
    if (!name || !*name)
        return FAIL(problem, NO_PLACE, "TERM is not set; try TERM=xterm-256color");
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return FAIL(problem, NO_PLACE, "unknown terminal type '%.60s'; try TERM=xterm-256color",
                    name);
    if (!terminfo_has("cup") || !terminfo_has("clear"))
        return FAIL(problem, NO_PLACE,
                    "a '%.60s' terminal cannot move its cursor; try TERM=xterm-256color", name);
    return true;
}

void terminfo_unload(void)
{
    del_curterm(set_curterm(NULL));
}

/* Leaves out delays such as "$<5>", as curses is told to: they are for hardware on a serial line.
 */
void terminfo_add_string(Buffer *out, const char *string)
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

void terminfo_add_with(Buffer *out, const char *capability, int first, int second)
{
    const char *const string = terminfo_string(capability);
    const char *const filled =
        string ? tparm((char *)string, (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L)
               : NULL;
    if (filled)
        terminfo_add_string(out, filled);
}

void terminfo_spare_saved_cursor(void)
{
    save_cursor = NULL;
}

static bool spells(const char *capability, int colour, const char *expected)
{
    Buffer spelt = {0};
    terminfo_add_with(&spelt, capability, colour, 0);
    const bool same = strcmp(buffer_span(&spelt).start, expected) == 0;
    buffer_free(&spelt);
    return same;
}

/* The usual entries test for the first 16 colours, which themes never use, at every change. */
void terminfo_simplify_colours(void)
{
    static char foreground[] = "\033[38;5;%p1%dm", background[] = "\033[48;5;%p1%dm";
    if (!spells("setaf", 200, "\033[38;5;200m") || !spells("setab", 200, "\033[48;5;200m"))
        return;
    set_a_foreground = foreground;
    set_a_background = background;
}

bool terminfo_is_ansi(void)
{
    return strncmp(terminfo_string("cup"), "\033[", 2) == 0;
}

/* The Linux console's entry claims a mouse that only a gpm client can use. */
bool terminfo_is_modern(void)
{
    return terminfo_is_ansi() && terminfo_has("kmous") && strncmp(termname(), "linux", 5) != 0;
}

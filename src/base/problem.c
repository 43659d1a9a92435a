#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

void problem_set(Problem *problem, Place place, const char *format, ...)
{
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char *const text = problem->text;
    if (place.file && place.line > 0)
        format_text(text, sizeof problem->text, "%.600s:%d: %s", place.file, place.line, cause);
    else if (place.file)
        format_text(text, sizeof problem->text, "%.600s: %s", place.file, cause);
    else
        format_text(text, sizeof problem->text, "%s", cause);
    utf8_sanitize(text);
}

void problem_print(const Problem *problem)
{
    fprintf(stderr, "backyard: %s\n", problem->text);
}

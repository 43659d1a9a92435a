/* What went wrong, as one line that is safe to print. */
#ifndef BACKYARD_BASE_PROBLEM_H
#define BACKYARD_BASE_PROBLEM_H

#include "base/buffer.h"

typedef struct {
    char text[1024];
} Problem;

/* A file, or NULL, and a line in it, or 0. */
typedef struct {
    const char *file;
    int line;
} Place;

#define NO_PLACE ((Place){NULL, 0})

/* Formats it as "FILE:LINE: what is wrong". */
void problem_set(Problem *problem, Place place, const char *format, ...) PRINTF_LIKE(3);

/* For `return FAIL(problem, place, format, ...);` in a function that returns its success. */
#define FAIL(...) (problem_set(__VA_ARGS__), false)

/* Writes it to standard error, after the program's name. */
void problem_print(const Problem *problem);

#endif

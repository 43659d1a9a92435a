/* A borrowed piece of text, with no terminating NUL. */
#ifndef BACKYARD_BASE_SPAN_H
#define BACKYARD_BASE_SPAN_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *start;
    int length;
} Span;

/* The two arguments of "%.*s", cut short enough for a one-line message. */
#define SPAN_QUOTE(span) ((span).length < 40 ? (span).length : 40), (span).start

Span span_of(const char *string);
Span span_after(Span span, int skipped);
Span span_trimmed(Span span);

/* Removes the first word from `rest` and returns it. Spaces and commas separate words. */
Span span_take_word(Span *rest);

/* Removes as many words as fit in `width`, and returns them. A very long word is cut. */
Span span_take_line(Span *rest, int width);

/* Words match in either case, and with a space, '-' or '_' for one another. */
bool span_is(Span span, const char *word);

bool span_starts_with(Span span, const char *prefix);
bool starts_with(const char *text, const char *prefix);

/* The index of the word among `count`, or -1. */
int span_pick(Span span, const char *const *words, int count);

/* Decimal digits alone, up to `limit`. */
bool span_to_number(Span span, uint64_t limit, uint64_t *number);
bool span_to_int(Span span, int limit, int *number);

/* Says whether all of it fitted. `out` is terminated either way. */
bool span_copy(Span span, char *out, int size);

#endif

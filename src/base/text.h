/* The one reader of every text format: `key = value` lines, `[sections]`, comments and pictures. */
#ifndef BACKYARD_BASE_TEXT_H
#define BACKYARD_BASE_TEXT_H

#include "base/problem.h"
#include "base/span.h"

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_SECTION, LINE_PAIR, LINE_OTHER } LineKind;

typedef struct {
    LineKind kind;
    Place place;
    Span raw;     /* without its ending and trailing spaces; pictures are read from this */
    Span key;     /* of a pair, or the name of a section */
    Span value;   /* without quotes or a trailing comment */
    Span written; /* the value as it stands in the file, quotes and all */
} Line;

typedef struct {
    Span rest;
    Place place; /* of the line last read */
} Text;

/* Skips a byte-order mark. Fails on UTF-16 and on binary data, leaving `text` readable. */
bool text_open(Text *text, const char *name, Span bytes, Problem *problem);

/* Lines end in LF, CRLF, CR or nothing. False at the end. */
bool text_next(Text *text, Line *line);

/* The same, for only the `raw` of the line. */
bool text_next_raw(Text *text, Span *raw);

/* These read a pair's value, or say what is wrong with it. */
bool line_choice(const Line *line, const char *const *words, int count, int *choice,
                 Problem *problem);
bool line_switch(const Line *line, bool *on, Problem *problem);
bool line_string(const Line *line, char *out, int size, Problem *problem);

/* 1 for on, yes, true or 1; 0 for their opposites; otherwise -1. */
int switch_named(Span word);

/* Reports a line that does not belong in the format. Always returns false. */
bool line_reject(const Line *line, Problem *problem);

enum { TEXT_NUMBER_MAX = 1000000000 };

/* The first value under that key; else an empty one, or `otherwise`. */
Span text_value(Span bytes, const char *key);
int text_number(Span bytes, const char *key, int otherwise);

#endif

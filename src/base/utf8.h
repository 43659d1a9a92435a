/* Unicode characters, and making untrusted text safe to show. */
#ifndef BACKYARD_BASE_UTF8_H
#define BACKYARD_BASE_UTF8_H

#include "base/span.h"

bool utf8_is_valid(Span text);

/* Puts '?' for each character that a terminal might obey, or that is invisible, and for each byte
 * outside ASCII if the text is not UTF-8. Accented letters stay. */
void utf8_sanitize(char *text);

enum { UTF8_CHARACTER_SIZE = 5 };

/* Returns its length, not counting the NUL that follows. */
int utf8_encode(int code, char bytes[UTF8_CHARACTER_SIZE]);

enum { UTF8_INVALID = -1 };

/* Removes the first character of a text that is not empty, or a byte that is UTF8_INVALID. */
int utf8_take(Span *text);

/* The place, in bytes, one character to the left (-1) or the right (1) of `at`, within the text. */
int utf8_step(Span text, int at, int way);

/* Characters as a reader counts them: a combining accent is part of the letter before it. */
int utf8_count(Span text);

/* These do not depend on the player's locale. */
int utf8_lower(int code);
int utf8_upper(int code);

/* Spells UTF-8 in the printable ASCII that the game draws with: an accented e becomes e, and
 * Cyrillic and Greek become Latin. What has no spelling becomes '?'. */
char *utf8_to_ascii(Span text, char *out, int size);

#endif

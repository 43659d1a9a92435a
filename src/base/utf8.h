/* Makes a stranger's text fit to be shown. */
#ifndef BACKYARD_BASE_UTF8_H
#define BACKYARD_BASE_UTF8_H

#include "base/span.h"

bool utf8_is_valid(Span text);

/* Puts '?' for each byte that a terminal might obey. Accented letters stay. */
void utf8_defuse(char *text);

enum { UTF8_CHARACTER_SIZE = 5 };

/* Returns its length, not counting the NUL that follows. */
int utf8_encode(int code, char bytes[UTF8_CHARACTER_SIZE]);

/* Spells UTF-8 in the printable ASCII that the game draws with: an accented e becomes e. */
char *utf8_to_ascii(Span text, char *out, int size);

#endif

/* ASCII spellings and names for letters outside ASCII, since the game draws only ASCII. */
#ifndef BACKYARD_BASE_ASCII_SPELLING_H
#define BACKYARD_BASE_ASCII_SPELLING_H

/* How a small Cyrillic or Greek letter is written in Latin ones, or NULL. iconv may not know. */
const char *letter_spelling(int code);

/* Such as "e-acute", "Cyr-zhe" or "U+0E01". No two small letters have the same. Returns `out`. */
char *letter_name(int code, char *out, int size);

#endif

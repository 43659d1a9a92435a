/* Keys, and the names that people call them by. */
#ifndef BACKYARD_BASE_KEY_H
#define BACKYARD_BASE_KEY_H

#include "base/span.h"

/* A character's code, in lower case; or one of these, which lie beyond Unicode. */
typedef int Key;

enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\r',
    ESC_KEY = 0x1b,
    BACKSPACE_KEY = 0x7f,
    UP_KEY = 0x110000,
    DOWN_KEY,
    RIGHT_KEY,
    LEFT_KEY,
    HOME_KEY,
    END_KEY,
    INSERT_KEY,
    DELETE_KEY,
    PAGE_UP_KEY,
    PAGE_DOWN_KEY,
    F1_KEY,
    F12_KEY = F1_KEY + 11,
};

#define CONTROL_KEY(letter) ((letter) - 'a' + 1)

typedef struct {
    char text[16];
} KeyName;

/* As the settings file has it, in UTF-8. Empty for a key that has none, and so cannot be bound. */
KeyName name_of_key(Key key);

/* As the screen shows it, in ASCII. */
KeyName label_of_key(Key key);

/* Whether it is a character that a key can type, rather than a control or a private code. */
bool is_character(int code);

/* NO_KEY if nothing is called that. */
Key key_named(Span name);

#endif

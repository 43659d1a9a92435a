#include "base/key.h"

#include "base/ascii_spelling.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/utf8.h"

/* Of two names for one key, the first is shown. Punctuation that a file would misread is named. */
static const struct {
    Key key;
    const char *name;
} NAMES[] = {
    {UP_KEY, "Up"},
    {DOWN_KEY, "Down"},
    {LEFT_KEY, "Left"},
    {RIGHT_KEY, "Right"},
    {' ', "Space"},
    {ENTER_KEY, "Enter"},
    {ENTER_KEY, "Return"},
    {ESC_KEY, "Esc"},
    {ESC_KEY, "Escape"},
    {TAB_KEY, "Tab"},
    {BACKSPACE_KEY, "Backspace"},
    {HOME_KEY, "Home"},
    {END_KEY, "End"},
    {INSERT_KEY, "Insert"},
    {DELETE_KEY, "Delete"},
    {PAGE_UP_KEY, "PageUp"},
    {PAGE_DOWN_KEY, "PageDown"},
    {',', "Comma"},
    {';', "Semicolon"},
    {'"', "Quote"},
    {'#', "Hash"},
    {'\'', "Apostrophe"},
};

/* Ctrl-C and Ctrl-Z cannot be rebound; Ctrl-H and Ctrl-J are Backspace and Enter to a terminal. */
static bool is_free_control(Key key)
{
    return key >= CONTROL_KEY('a') && key < CONTROL_KEY('z') && key != CONTROL_KEY('c') &&
           key != CONTROL_KEY('h') && key != CONTROL_KEY('j');
}

bool is_character(int code)
{
    /* Surrogates, and then the private codes that kitty gives to Shift and other such keys. */
    const bool reserved = code >= 0xd800 && code < 0xf900;
    return (code >= ' ' && code < 0x7f) || (code >= 0xa0 && code < 0x10ffff && !reserved);
}

/* A no-break space cannot name itself, since a file reads it as a space. */
static bool is_its_own_name(Key key)
{
    return is_character(key) && key != ' ' && key != 0xa0;
}

KeyName name_of_key(Key key)
{
    KeyName name = {""};
    if (key > ' ' && key <= '~')
        name.text[0] = (char)key;
    else if (is_its_own_name(key))
        utf8_encode(key, name.text);
    else if (key >= F1_KEY && key <= F12_KEY)
        format_text(name.text, sizeof name.text, "F%d", key - F1_KEY + 1);
    else if (is_free_control(key))
        format_text(name.text, sizeof name.text, "Ctrl-%c", 'A' + key - 1);
    for (int i = COUNT_OF(NAMES) - 1; i >= 0; i--)
        if (NAMES[i].key == key)
            span_copy(span_of(NAMES[i].name), name.text, sizeof name.text);
    return name;
}

KeyName label_of_key(Key key)
{
    KeyName label = name_of_key(key);
    if ((unsigned char)label.text[0] >= 0x80)
        letter_name(key, label.text, sizeof label.text);
    return label;
}

Key key_named(Span name)
{
    Span rest = name;
    const int first = name.length > 0 ? utf8_take(&rest) : NO_KEY;
    if (rest.length == 0 && is_its_own_name(first))
        return utf8_lower(first);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (span_is(name, NAMES[i].name))
            return NAMES[i].key;
    for (Key key = 1; key <= F12_KEY; key = key == CONTROL_KEY('z') ? F1_KEY : key + 1)
        if (name.length > 0 && span_is(name, name_of_key(key).text))
            return key;
    return NO_KEY;
}

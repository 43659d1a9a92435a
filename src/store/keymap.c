#include "store/keymap.h"

#include <string.h>

#include "base/memory.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [BUTTON_LEFT] = "left",       [BUTTON_RIGHT] = "right",     [BUTTON_UP] = "up",
    [BUTTON_DOWN] = "down",       [BUTTON_JUMP] = "jump",       [BUTTON_SWAT] = "swat",
    [BUTTON_CARRY] = "carry",     [BUTTON_GRAVITY] = "gravity", [BUTTON_CHASE] = "chase",
    [BUTTON_MORE_BALLS] = "more", [BUTTON_SWAP_TOYS] = "scene", [BUTTON_HITBOXES] = "hitboxes",
    [ACTION_PAUSE] = "pause",     [ACTION_RESTART] = "restart", [ACTION_HELP] = "help",
    [ACTION_BACK] = "back",       [ACTION_CHOOSE] = "choose",   [ACTION_REPAINT] = "repaint",
    [ACTION_STATS] = "stats",
};

const Keymap DEFAULT_KEYMAP = {.keys = {
                                   [BUTTON_LEFT] = {LEFT_KEY, 'a', 'h'},
                                   [BUTTON_RIGHT] = {RIGHT_KEY, 'd', 'l'},
                                   [BUTTON_UP] = {UP_KEY, 'w', 'k'},
                                   [BUTTON_DOWN] = {DOWN_KEY, 's', 'j'},
                                   [BUTTON_JUMP] = {' '},
                                   [BUTTON_SWAT] = {'x'},
                                   [BUTTON_CARRY] = {'e'},
                                   [BUTTON_GRAVITY] = {'g'},
                                   [BUTTON_CHASE] = {'c'},
                                   [BUTTON_MORE_BALLS] = {'+', '='},
                                   [BUTTON_SWAP_TOYS] = {TAB_KEY},
                                   [BUTTON_HITBOXES] = {'b'},
                                   [ACTION_PAUSE] = {'p', ESC_KEY},
                                   [ACTION_RESTART] = {'r'},
                                   [ACTION_HELP] = {'?', F1_KEY},
                                   [ACTION_BACK] = {'q'},
                                   [ACTION_CHOOSE] = {ENTER_KEY},
                                   [ACTION_REPAINT] = {CONTROL_KEY('l')},
                                   [ACTION_STATS] = {F1_KEY + 2},
                               }};

static const struct {
    Key key;
    Action action;
} MENU_KEYS[] = {{LEFT_KEY, BUTTON_LEFT}, {RIGHT_KEY, BUTTON_RIGHT},  {UP_KEY, BUTTON_UP},
                 {DOWN_KEY, BUTTON_DOWN}, {ENTER_KEY, ACTION_CHOOSE}, {ESC_KEY, ACTION_PAUSE}};

Action keymap_action(const Keymap *keymap, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (const Key *bound = keymap->keys[action]; *bound != NO_KEY; bound++)
            if (*bound == key)
                return action;
    return NO_ACTION;
}

/* With Num Lock on, most terminals send the pad's digits just as they do the top row's. */
static Action number_pad_action(Key key)
{
    switch (key) {
    case '4':
        return BUTTON_LEFT;
    case '6':
        return BUTTON_RIGHT;
    case '8':
        return BUTTON_UP;
    case '2':
    case '5':
        return BUTTON_DOWN;
    default:
        return NO_ACTION;
    }
}

Action keymap_press(const Keymap *keymap, Key key, Key place)
{
    Action action = keymap_action(keymap, key);
    if (action == NO_ACTION)
        action = number_pad_action(key);
    return action == NO_ACTION ? keymap_action(keymap, place) : action;
}

void keymap_unbind(Keymap *keymap, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Key *const keys = keymap->keys[action];
        for (int i = 0; i <= KEYS_PER_ACTION; i++)
            if (keys[i] == key)
                memmove(keys + i, keys + i + 1, (size_t)(KEYS_PER_ACTION + 1 - i) * sizeof *keys);
    }
}

static bool is_menu_key(Key key)
{
    for (int i = 0; i < COUNT_OF(MENU_KEYS); i++)
        if (MENU_KEYS[i].key == key)
            return true;
    return false;
}

static bool is_free(const Keymap *keymap, Key key)
{
    return keymap_action(keymap, key) == NO_ACTION;
}

/* An unused key that suits the action, or NO_KEY. */
static Key natural_key(const Keymap *keymap, Action action)
{
    for (const Key *key = DEFAULT_KEYMAP.keys[action]; *key != NO_KEY; key++)
        if (is_free(keymap, *key) && (*key < UP_KEY || *key > LEFT_KEY))
            return *key;
    return action == ACTION_BACK && is_free(keymap, BACKSPACE_KEY) ? BACKSPACE_KEY : NO_KEY;
}

/* These are more keys than can be bound at once. y and n answer questions, and digits steer. */
static Key any_free_key(const Keymap *keymap)
{
    for (const char *c = "fvtzuiomabcdeghjklpqrswx./-[]\\`=+?!@$%^&*()_{}|:<>~,;'\"#"; *c; c++)
        if (is_free(keymap, *c))
            return *c;
    Key key = HOME_KEY;
    while (!is_free(keymap, key) || !name_of_key(key).text[0])
        key = key == F12_KEY ? CONTROL_KEY('a') : key + 1;
    return key;
}

void keymap_give_spare(Keymap *keymap, Action action)
{
    if (keymap->keys[action][0] != NO_KEY)
        return;
    const Key natural = natural_key(keymap, action);
    keymap->keys[action][0] = natural != NO_KEY ? natural : any_free_key(keymap);
}

void keymap_bind(Keymap *keymap, Action action, Key key)
{
    const Action loser = keymap_action(keymap, key);
    Key *const keys = keymap->keys[action];
    keymap_unbind(keymap, key);
    const Key old = keys[0];
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
    if (loser == NO_ACTION || keymap->keys[loser][0] != NO_KEY)
        return;
    if (natural_key(keymap, loser) == NO_KEY && !is_menu_key(old)) { /* the two swap */
        keymap_unbind(keymap, old);
        keymap->keys[loser][0] = old;
    }
    keymap_give_spare(keymap, loser);
}

Keymap keymap_for_menus(const Keymap *keymap)
{
    Keymap menus = *keymap;
    for (int i = 0; i < COUNT_OF(MENU_KEYS); i++) {
        const Key key = MENU_KEYS[i].key;
        const Action bound = keymap_action(&menus, key);
        if (bound == MENU_KEYS[i].action || (key == ESC_KEY && bound == ACTION_BACK))
            continue;
        keymap_unbind(&menus, key);
        Key *end = menus.keys[MENU_KEYS[i].action];
        while (*end != NO_KEY)
            end++;
        *end = key;
    }
    keymap_give_spare(&menus, ACTION_BACK);
    keymap_give_spare(&menus, ACTION_HELP);
    keymap_give_spare(&menus, ACTION_RESTART);
    return menus;
}

char *keymap_describe(const Keymap *keymap, Action action, KeyName (*naming)(Key), char *out,
                      int size)
{
    *out = '\0';
    for (const Key *key = keymap->keys[action]; *key != NO_KEY; key++) {
        const KeyName name = naming(*key);
        const size_t used = strlen(out);
        if (used > 0 && used + 1 + strlen(name.text) >= (size_t)size)
            break;
        format_text(out + used, (size_t)size - used, "%s%s", used ? " " : "", name.text);
    }
    return out;
}

/* The action that `text` begins by naming in braces, or NO_ACTION. */
static Action action_named_at(Span text)
{
    const char *const end = text.length > 0 && text.start[0] == '{'
                                ? memchr(text.start, '}', (size_t)text.length)
                                : NULL;
    for (Action action = 0; end && action < ACTION_COUNT; action++)
        if (ACTION_NAMES[action][0] ==
                (text.start[1] | 0x20) && /* quick, as each frame has hints */
            span_is((Span){text.start + 1, (int)(end - text.start) - 1}, ACTION_NAMES[action]))
            return action;
    return NO_ACTION;
}

KeyName touch_label(Action action)
{
    static const KeyName labels[ACTION_COUNT] = {
        [BUTTON_LEFT] = {"[<]"},         [BUTTON_RIGHT] = {"[>]"},
        [BUTTON_UP] = {"[JUMP]"},        [BUTTON_DOWN] = {"[STOP]"},
        [BUTTON_JUMP] = {"[JUMP]"},      [BUTTON_SWAT] = {"a tap"},
        [BUTTON_CARRY] = {"a tap"},      [BUTTON_GRAVITY] = {"[GRAVITY]"},
        [BUTTON_CHASE] = {"[CHASE]"},    [BUTTON_MORE_BALLS] = {"[+100]"},
        [BUTTON_SWAP_TOYS] = {"[SWAP]"}, [BUTTON_HITBOXES] = {"[BOXES]"},
        [ACTION_PAUSE] = {"[PAUSE]"},    [ACTION_RESTART] = {"Restart"}};
    return labels[action];
}

TextPiece keymap_next_piece(const Keymap *keymap, Span *text)
{
    TextPiece piece = {{{text->start[0]}}, action_named_at(*text)};
    if (piece.action != NO_ACTION)
        piece.label = keymap->by_touch && touch_label(piece.action).text[0]
                          ? touch_label(piece.action)
                          : label_of_key(keymap->keys[piece.action][0]);
    *text = span_after(*text,
                       piece.action == NO_ACTION ? 1 : (int)strlen(ACTION_NAMES[piece.action]) + 2);
    return piece;
}

char *keymap_expand(const Keymap *keymap, Span text, char *out, int size)
{
    int used = 0;
    while (text.length > 0) {
        const TextPiece piece = keymap_next_piece(keymap, &text);
        for (const char *c = piece.label.text; *c && used < size - 1; c++)
            out[used++] = *c;
    }
    out[used] = '\0';
    return out;
}

void keymap_free_letters(const Keymap *keymap, int wanted, char *out)
{
    int count = 0;
    for (const char *letter = "abcdefghijklmnopqrstuvwxyz0137924568./;,-[]\\`'!@#$%^&*()_{}|:<>~";
         *letter; letter++)
        if (keymap_action(keymap, *letter) == NO_ACTION &&
            ((*letter >= 'a' && *letter <= 'z') || count < wanted))
            out[count++] = *letter;
    out[count] = '\0';
}

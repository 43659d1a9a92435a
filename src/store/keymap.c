#include "store/keymap.h"

#include <string.h>

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [BUTTON_LEFT] = "left",   [BUTTON_RIGHT] = "right",     [BUTTON_UP] = "up",
    [BUTTON_DOWN] = "down",   [BUTTON_JUMP] = "jump",       [BUTTON_SWAT] = "swat",
    [BUTTON_CARRY] = "carry", [BUTTON_GRAVITY] = "gravity", [BUTTON_CHASE] = "chase",
    [BUTTON_MORE] = "more",   [BUTTON_SCENE] = "scene",     [BUTTON_HITBOXES] = "hitboxes",
    [ACTION_PAUSE] = "pause", [ACTION_RESTART] = "restart", [ACTION_HELP] = "help",
    [ACTION_BACK] = "back",   [ACTION_CHOOSE] = "choose",   [ACTION_REPAINT] = "repaint",
    [ACTION_STATS] = "stats",
};

const Keymap DEFAULT_KEYMAP = {{
    [BUTTON_LEFT] = {LEFT_KEY, 'a', 'h'},
    [BUTTON_RIGHT] = {RIGHT_KEY, 'd', 'l'},
    [BUTTON_UP] = {UP_KEY, 'w', 'k'},
    [BUTTON_DOWN] = {DOWN_KEY, 's', 'j'},
    [BUTTON_JUMP] = {' '},
    [BUTTON_SWAT] = {'x'},
    [BUTTON_CARRY] = {'e'},
    [BUTTON_GRAVITY] = {'g'},
    [BUTTON_CHASE] = {'c'},
    [BUTTON_MORE] = {'+', '='},
    [BUTTON_SCENE] = {TAB_KEY},
    [BUTTON_HITBOXES] = {'b'},
    [ACTION_PAUSE] = {'p', ESC_KEY},
    [ACTION_RESTART] = {'r'},
    [ACTION_HELP] = {'?', F1_KEY},
    [ACTION_BACK] = {'q'},
    [ACTION_CHOOSE] = {ENTER_KEY},
    [ACTION_REPAINT] = {CONTROL_KEY('l')},
    [ACTION_STATS] = {F1_KEY + 2},
}};

Action keymap_action(const Keymap *keymap, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (const Key *bound = keymap->keys[action]; *bound != NO_KEY; bound++)
            if (*bound == key)
                return action;
    return NO_ACTION;
}

void keymap_unbind(Keymap *keymap, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Key *const keys = keymap->keys[action];
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (keys[i] == key)
                memmove(keys + i, keys + i + 1, (size_t)(KEYS_PER_ACTION - i) * sizeof *keys);
    }
}

void keymap_bind(Keymap *keymap, Action action, Key key)
{
    const Action loser = keymap_action(keymap, key);
    Key *const keys = keymap->keys[action];
    keymap_unbind(keymap, key);
    if (loser != NO_ACTION && loser != action && keymap->keys[loser][0] == NO_KEY)
        keymap->keys[loser][0] = keys[0];
    else
        memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
}

char *keymap_describe(const Keymap *keymap, Action action, const char *between, char *out, int size)
{
    *out = '\0';
    for (const Key *key = keymap->keys[action]; *key != NO_KEY; key++) {
        const size_t used = strlen(out);
        format_text(out + used, (size_t)size - used, "%s%s", used ? between : "",
                    name_of_key(*key).text);
    }
    return out;
}

Action action_named_at(Span text)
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

char *keymap_expand(const Keymap *keymap, Span text, char *out, int size)
{
    int used = 0;
    while (text.length > 0 && used < size - 1) {
        const Action action = action_named_at(text);
        if (action == NO_ACTION) {
            out[used++] = text.start[0];
            text = span_after(text, 1);
        } else {
            span_copy(span_of(name_of_key(keymap->keys[action][0]).text), out + used, size - used);
            used += (int)strlen(out + used);
            text = span_after(text, (int)strlen(ACTION_NAMES[action]) + 2);
        }
    }
    out[used] = '\0';
    return out;
}

void keymap_free_letters(const Keymap *keymap, int wanted, char *out)
{
    int count = 0;
    for (const char *letter = "abcdefghijklmnopqrstuvwxyz0123456789"; *letter; letter++)
        if (keymap_action(keymap, *letter) == NO_ACTION && (*letter >= 'a' || count < wanted))
            out[count++] = *letter;
    out[count] = '\0';
}

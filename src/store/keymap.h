/* Which key does what. */
#ifndef BACKYARD_STORE_KEYMAP_H
#define BACKYARD_STORE_KEYMAP_H

#include "base/buffer.h"
#include "base/key.h"
#include "control/command.h"

/* A Button, or one of these. */
typedef int Action;

enum {
    NO_ACTION = -1,
    ACTION_PAUSE = BUTTON_COUNT,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_CHOOSE,
    ACTION_REPAINT,
    ACTION_STATS,
    ACTION_COUNT,
    KEYS_PER_ACTION = 4,
};

static inline bool action_is_button(Action action)
{
    return action != NO_ACTION && action < BUTTON_COUNT;
}

typedef struct {
    /* Each list ends in NO_KEY. keymap_for_menus may add one key to a full list. */
    Key keys[ACTION_COUNT][KEYS_PER_ACTION + 2];
    bool by_touch; /* texts name the touch controls instead of the keys */
} Keymap;

extern const Keymap DEFAULT_KEYMAP;
extern const char *const ACTION_NAMES[ACTION_COUNT];

Action keymap_action(const Keymap *keymap, Key key);

/*
 * What a press does: what its key is bound to; else, as on the number pad, 4, 6, 8, 2 and 5 steer;
 * else what the key's `place` on a US keyboard is bound to. That may be NO_KEY.
 */
Action keymap_press(const Keymap *keymap, Key key, Key place);

/*
 * The keys as they work in menus. The arrows move, Enter chooses and Esc closes, whatever they do
 * in a game. An action that the hints name, and that had no other key, gets a spare one.
 */
Keymap keymap_for_menus(const Keymap *keymap);

/* Gives an action that has no key an unused one: never an arrow, and a default if one is free. */
void keymap_give_spare(Keymap *keymap, Action action);

/* Takes the key from whichever action has it. */
void keymap_unbind(Keymap *keymap, Key key);

/* Makes it the action's first key. An action left with none gets another, never an arrow. */
void keymap_bind(Keymap *keymap, Action action, Key key);

/* As many of its keys as fit, separated by spaces. `naming` is name_of_key or label_of_key. */
char *keymap_describe(const Keymap *keymap, Action action, KeyName (*naming)(Key), char *out,
                      int size);

/* What a player with only taps knows it by. Empty if there is nothing to tap. */
KeyName touch_label(Action action);

/* A piece of a text in which {jump} and the like stand for keys. */
typedef struct {
    KeyName label; /* one character as it stands, or the first key of an action */
    Action action; /* that action, or NO_ACTION */
} TextPiece;

/* Takes the next piece off a text that is not empty. */
TextPiece keymap_next_piece(const Keymap *keymap, Span *text);

/* Joins all the pieces, as far as they fit. */
char *keymap_expand(const Keymap *keymap, Span text, char *out, int size);

/* The letters that do nothing; digits and then punctuation too, if those are fewer than `wanted`:
 * last, those that steer. */
void keymap_free_letters(const Keymap *keymap, int wanted, char *out);

#endif

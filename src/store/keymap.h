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

typedef struct {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION + 1]; /* each list ends in NO_KEY */
} Keymap;

extern const Keymap DEFAULT_KEYMAP;
extern const char *const ACTION_NAMES[ACTION_COUNT];

Action keymap_action(const Keymap *keymap, Key key);

/* Takes the key from whichever action has it. */
void keymap_unbind(Keymap *keymap, Key key);

/* Makes it the action's first key. An action left with none gets this one's old first key. */
void keymap_bind(Keymap *keymap, Action action, Key key);

/* Their names, with `between` between them. */
char *keymap_describe(const Keymap *keymap, Action action, const char *between, char *out,
                      int size);

/* Puts each action's first key for {name}. */
char *keymap_expand(const Keymap *keymap, Span text, char *out, int size);

/* The action that `text` begins by naming in braces, or NO_ACTION. */
Action action_named_at(Span text);

/* The letters that do nothing; digits too, if those are fewer than `wanted`. */
void keymap_free_letters(const Keymap *keymap, int wanted, char *out);

#endif

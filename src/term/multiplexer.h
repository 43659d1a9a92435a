/*
 * tmux and screen answer a program's questions themselves, at once, however far behind the player's
 * terminal is. This sets up numbered questions that pass through them to that terminal.
 */
#ifndef BACKYARD_TERM_MULTIPLEXER_H
#define BACKYARD_TERM_MULTIPLEXER_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/vec.h"

enum { QUESTION_NUMBERS = 4, NO_QUESTION = -1 };

typedef enum {
    NO_MULTIPLEXER,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_CLOSED, /* there is one, but no question can be passed through it */
} MultiplexerKind;

/* Starts as {0}. */
typedef struct {
    MultiplexerKind kind;
    int slot;     /* keeps the answers of several games in one screen apart */
    pid_t helper; /* data/scripts/multiplexer.sh, or 0 */
    int socket;   /* to the helper */
} Multiplexer;

/* Finds out whether the game runs in one, and prepares it. */
void multiplexer_open(Multiplexer *multiplexer);

/* Leaves it as it was found. Unless `settled`, answers may still be on their way, and the helper
 * stays behind for a moment to catch them. */
void multiplexer_close(Multiplexer *multiplexer, bool settled);

/* False in a tmux pane with another beside it. There a shifted row is redrawn whole. */
bool multiplexer_is_full_width(const Multiplexer *multiplexer);

/* Appends the question with that number, which is below QUESTION_NUMBERS. */
void multiplexer_ask(const Multiplexer *multiplexer, int number, Buffer *out);

/* The number of the question that a cursor report answers, or NO_QUESTION. */
int multiplexer_question_answered(const Multiplexer *multiplexer, Spot cursor);

#endif

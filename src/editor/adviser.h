/* A thread that keeps the draft and runs the solver on the latest text, so that no key waits for
 * either. */
#ifndef BACKYARD_EDITOR_ADVISER_H
#define BACKYARD_EDITOR_ADVISER_H

#include "base/vec.h"
#include "store/drafts.h"

enum { MISSED_STARS_MAX = 64 };

/* Starts as {0}. */
typedef struct {
    int version; /* of the text that it is about */
    bool is_good, is_stuck;
    char verdict[160];
    int par;  /* seconds; 0 unless it can be won */
    Vec *way; /* the hero's feet, to the door or to where it is stuck */
    int way_length;
    Spot missed_stars[MISSED_STARS_MAX];
    int missed_count;
} Advice;

/* False unless the solver is stuck. */
static inline bool advice_stuck_tile(const Advice *advice, Spot *tile)
{
    if (!advice->is_stuck || advice->way_length == 0)
        return false;
    const Vec end = advice->way[advice->way_length - 1];
    *tile = (Spot){floor_int(end.x), round_int(end.y) - 1};
    return true;
}

typedef struct Adviser Adviser;

/* Its first draft takes the place of `replaced_draft`, which may be empty. NULL on failure. */
Adviser *adviser_new(const char *replaced_draft, Problem *problem);

/* Waits until the draft is as it was last asked to be. Says whether it could be written. */
bool adviser_free(Adviser *adviser);

/* Drops whatever it was working on. The draft is written if `unsaved`, and otherwise removed.
 * Once that is done, so is one that it last had in another place. */
void adviser_ask(Adviser *adviser, const Draft *draft, int version, bool unsaved);

/* Whether any advice is still to come or to be taken. */
bool adviser_is_busy(Adviser *adviser);

/* Replaces `advice` if there is any newer. */
void adviser_take(Adviser *adviser, Advice *advice);

#endif

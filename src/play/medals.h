/* The quest's levels as one player stands with them: which are open, and the medals won. */
#ifndef BACKYARD_PLAY_MEDALS_H
#define BACKYARD_PLAY_MEDALS_H

#include "modes/mode.h"
#include "store/marks.h"

typedef enum { MEDAL_STARS, MEDAL_PAR, MEDAL_UNHURT, MEDAL_COUNT } Medal;

enum { MEDALS_FOR_BONUS = 9 /* of a chapter's 18 */ };

/* In the order of the mode's levels. */
typedef struct {
    const Mode *mode;
    int count;
    LevelInfo levels[LEVEL_IDS];
} LevelList;

/* Of the one game whose levels can be chosen. */
LevelList level_list(void);

bool has_medal(const LevelInfo *level, LevelRecord record, Medal medal);
LevelRecord record_of_visit(const LevelStatus *level);

/* Without those of its bonus level. */
int chapter_medals(const LevelList *list, const Marks *marks, int chapter);

/* The index of the furthest level of the story that was reached. All before it are open too. */
int furthest_level(const LevelList *list, const Marks *marks);

bool level_is_open(const LevelList *list, const Marks *marks, int level_index);

/* It comes with the first level that starts with it. */
bool has_earned_flare(const LevelList *list, const Marks *marks);

#endif

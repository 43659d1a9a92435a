/* What a score table is called for players. */
#ifndef BACKYARD_PLAY_TABLE_TITLE_H
#define BACKYARD_PLAY_TABLE_TITLE_H

#include "store/scores.h"

typedef struct {
    char text[TABLE_NAME_SIZE + TABLE_TITLE_SIZE + 16];
} TableTitle;

/* Alone or together. The daily counts as a game of its own. */
bool table_is_of_game(const char *name, const char *game);

bool table_has_old_rules(const char *name);

/* Its name without the mark of its rules, with a level's title in place of its digest, and "(old
 * rules)" if its game has since changed. */
TableTitle table_title(const ScoreTable *table);

#endif

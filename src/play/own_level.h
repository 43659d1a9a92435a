/* A player's own level, or a folder of them. */
#ifndef BACKYARD_PLAY_OWN_LEVEL_H
#define BACKYARD_PLAY_OWN_LEVEL_H

#include "base/file.h"
#include "level/pack.h"
#include "play/level_folder.h"
#include "play/medals.h"
#include "store/scores.h"

/* One that is well formed. Starts as {0}. */
typedef struct {
    Buffer text; /* as level/pack.h has it */
    char path[PATH_SIZE];
    char title[TABLE_TITLE_SIZE]; /* its name and its author, in ASCII */
    uint64_t digest;
    bool is_pack, has_boss;
    LevelList list;
    int keys[PACK_LEVELS_MAX]; /* for the marks of each level */
} OwnLevel;

/* It fails if there are none, or too many. `names` must be freed either way. */
bool pack_list(FileNames *names, const char *directory, Problem *problem);

/* A failure leaves `own` as it was. */
bool own_level_load(OwnLevel *own, const char *path, Problem *problem);
bool own_level_parse(OwnLevel *own, const char *path, Span text, Problem *problem);

void own_level_copy(OwnLevel *to, const OwnLevel *from);

void own_level_free(OwnLevel *own);

/* For GameId.rule_changes. `own` is NULL in built-in levels. */
int rule_changes_of(const Mode *mode, Difficulty difficulty, const OwnLevel *own);

#endif

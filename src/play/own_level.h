/* A player's own level file. */
#ifndef BACKYARD_PLAY_OWN_LEVEL_H
#define BACKYARD_PLAY_OWN_LEVEL_H

#include "base/buffer.h"
#include "level/level.h"

/* The text of one that is well formed. Starts as {0}. */
typedef struct {
    Buffer text;
    uint64_t digest;
    bool has_boss;
} OwnLevel;

/* Builds the level, and appends the file's text. On failure there is no level to free. */
bool level_load(Level *level, Buffer *text, const char *path, Problem *problem);

/* A failure leaves `own` as it was. `name` is for messages. */
bool own_level_load(OwnLevel *own, const char *path, Problem *problem);
bool own_level_parse(OwnLevel *own, const char *name, Span text, Problem *problem);

void own_level_copy(OwnLevel *to, const OwnLevel *from);

#endif

/* Medals in words. */
#ifndef BACKYARD_UI_MEDAL_TEXT_H
#define BACKYARD_UI_MEDAL_TEXT_H

#include "base/time_text.h"
#include "play/medals.h"

typedef struct {
    char text[40];
} MedalText;

/* One character each. */
extern const char MEDAL_SIGNS[MEDAL_COUNT + 1];

/* As in "*.+", with a dot for each that is not won. */
MedalText medal_signs(const LevelInfo *level, LevelRecord record);

/* As in "[*] all stars: 18 of 18", or with "[ ]" if it is not won. */
MedalText medal_line(const LevelInfo *level, LevelRecord record, Medal medal);

#endif

/*
 * What a player has achieved, apart from scores. On disk each fact is the name of an empty file,
 * and facts only ever add up, so that two processes cannot undo each other's.
 */
#ifndef BACKYARD_STORE_MARKS_H
#define BACKYARD_STORE_MARKS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FIRST_OWN_ID = 32, /* from here on, ids stand for the levels of the pack in hand */
    LEVEL_IDS = 96,    /* ids are below this */
    MARK_SIZE = 48,
};

/* The best of each, which need not be from one visit. */
typedef struct {
    bool cleared, unhurt;
    int stars;
    int ticks; /* 0 if it was never played from start to door */
} LevelRecord;

/* The days on end on which the daily run was played. */
typedef struct {
    int last_day; /* see day_number */
    int days;
} Streak;

/* Starts as {0}. */
typedef struct {
    bool reached[LEVEL_IDS];
    LevelRecord records[LEVEL_IDS];
    int own_keys[LEVEL_IDS]; /* what such a level is known by on disk, in any pack; or 0 */
    Streak streak;
} Marks;

typedef struct {
    char text[MARK_SIZE];
} MarkName;

MarkName mark_of_level_reached(int level_id);
MarkName mark_of_record(const Marks *marks, int level_id, LevelRecord record);
MarkName mark_of_streak(Streak streak);

/* Gives the ids from FIRST_OWN_ID on to other levels, whose marks must then be added. */
void marks_set_own_keys(Marks *marks, const int *keys, int count);

/* Any other name is passed over. */
void marks_add(Marks *marks, const char *name);

/* The streak as it stands on that day: it is over once a whole day has been missed. */
int streak_days(Streak streak, int day);

#endif

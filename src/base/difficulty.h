/* The three difficulties, and their names. */
#ifndef BACKYARD_BASE_DIFFICULTY_H
#define BACKYARD_BASE_DIFFICULTY_H

typedef enum { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

#endif

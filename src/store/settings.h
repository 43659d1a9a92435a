/* The player's settings, and their file: backyard-config(5). */
#ifndef BACKYARD_STORE_SETTINGS_H
#define BACKYARD_STORE_SETTINGS_H

#include "base/problem.h"
#include "store/keymap.h"

enum { NAME_SIZE = 49, CONFIG_FILE_MEGABYTES = 1 };

/* The settings whose value is one of a few words. */
typedef enum {
    SET_DIFFICULTY,
    SET_THEME,
    SET_MOUSE,
    SET_BELL,
    SET_REDUCED_MOTION,
    CHOICE_COUNT
} Choice;

typedef struct {
    const char *const *words;
    int count;
} Words;

typedef struct {
    Words themes; /* borrowed: what there is to choose from */
    int choices[CHOICE_COUNT];
    char name[NAME_SIZE]; /* UTF-8, or empty */
    Keymap keymap;
} Settings;

Settings settings_default(Words themes);
Words settings_words(const Settings *settings, Choice choice);

bool settings_parse(Settings *settings, const char *file, Span bytes, Problem *problem);

/* A file that is not there is no failure, unless it `must_exist`. */
bool settings_load(Settings *settings, const char *path, bool must_exist, Problem *problem);

/* Writes only what differs between the two, and leaves every other byte of the file as it is. */
bool settings_save(const Settings *before, const Settings *after, const char *path,
                   Problem *problem);

#endif

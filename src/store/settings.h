/* The player's settings, and their file: backyard-config(5). */
#ifndef BACKYARD_STORE_SETTINGS_H
#define BACKYARD_STORE_SETTINGS_H

#include "base/text.h"
#include "store/keymap.h"

enum { NAME_CHARACTERS = 48, NAME_SIZE = 4 * NAME_CHARACTERS + 1, CONFIG_FILE_MEGABYTES = 1 };

/* The settings whose value is one of a few words. */
typedef enum {
    SET_DIFFICULTY,
    SET_THEME,
    SET_MOUSE,
    SET_BELL,
    SET_REDUCED_MOTION,
    SET_TOUCH,
    SET_TIMER,
    SET_GHOST,
    SET_WATCHERS,
    CHOICE_COUNT
} Choice;

/* The values of SET_TOUCH. */
enum { TOUCH_AUTO, TOUCH_ON, TOUCH_OFF };

/* The values of SET_GHOST. */
enum { GHOST_OWN, GHOST_HOST, GHOST_OFF };

typedef struct {
    const char *const *words;
    int count;
} Words;

typedef struct {
    Words themes; /* borrowed: what there is to choose from */
    int choices[CHOICE_COUNT];
    bool theme_chosen;    /* by a file, an option or the player, rather than by default */
    char name[NAME_SIZE]; /* UTF-8, or empty */
    Keymap keymap;
} Settings;

Settings settings_default(Words themes);
Words settings_words(const Settings *settings, Choice choice);

/* Reads a pair's value as a player's name. */
bool line_name(const Line *line, char name[NAME_SIZE], Problem *problem);

bool settings_parse(Settings *settings, const char *file, Span bytes, Problem *problem);

/* A file that is not there is no failure, unless it `must_exist`. */
bool settings_load(Settings *settings, const char *path, bool must_exist, Problem *problem);

/* Writes only what differs between the two, and leaves every other byte of the file as it is. */
bool settings_save(const Settings *before, const Settings *after, const char *path,
                   Problem *problem);

/*
 * A guest's file lies over the host's settings. The guest cannot mend it, so nothing in it is an
 * error: what makes no sense is skipped, and is left out when the file is next saved.
 */
void settings_load_guest(Settings *settings, const char *path);
bool settings_save_guest(const Settings *before, const Settings *after, const char *path,
                         Problem *problem);

#endif

/* The colour of every ink, by day, at dusk and at night. Themes are the files of data/themes. */
#ifndef BACKYARD_ART_THEME_H
#define BACKYARD_ART_THEME_H

#include "art/ink.h"

typedef enum { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHT_COUNT } Light;

enum { OWN_COLOUR = -1, THEMES_MAX = 16, THEME_NAME_SIZE = 24 };

typedef struct {
    short of_256, of_8; /* or OWN_COLOUR, the terminal's default */
    bool bright;        /* of_8 is made bold when it is in front */
} Colour;

typedef struct {
    Colour colours[LIGHT_COUNT][INK_COUNT];
} Theme;

typedef struct {
    char text[THEMES_MAX][THEME_NAME_SIZE];
    const char *names[THEMES_MAX];
    int count;
} ThemeNames;

/* The default comes first. */
void theme_names(ThemeNames *names);

/* `index` is into those names. */
void theme_load(Theme *theme, int index);

#endif

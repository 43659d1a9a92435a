/* A level or a segment as it was written down: its settings and its picture. */
#ifndef BACKYARD_LEVEL_LEVEL_FILE_H
#define BACKYARD_LEVEL_LEVEL_FILE_H

#include "art/interior.h"
#include "art/scenery.h"
#include "base/text.h"

enum {
    LEVEL_FILE_MEGABYTES = 1,
    LEVEL_COLS_MAX = 10000,
    LEVEL_ROWS_MAX = 200,
    LEVEL_NAME_SIZE = 128,
    SIGNS_MAX = 9,
    SIGN_SIZE = 160,
    STRETCHES_MAX = 32,
    PAR_MAX = 36000,
};

typedef struct {
    char text[SIGN_SIZE];
    char touch[SIGN_SIZE]; /* for a player who has only taps; empty if `text` serves them too */
} SignText;

/* Whether the hero begins with its second jump. */
typedef enum {
    FLARE_NOT_GIVEN,
    FLARE_AT_START,
    FLARE_LATER, /* no, but some stars are for a player who comes back with it */
    FLARE_RULE_COUNT
} FlareRule;

extern const char *const INTERIOR_KEYS[INTERIOR_COUNT];

/* Columns of a level that are indoors or underground. They change only how it looks. */
typedef struct {
    Interior interior;
    bool whole;     /* the whole level, whatever its width */
    int first, end; /* columns from 0: from `first` up to, but not including, `end` */
    int line;       /* for messages */
} Stretch;

typedef struct {
    char name[LEVEL_NAME_SIZE],
        author[LEVEL_NAME_SIZE]; /* these and the signs are in printable ASCII */
    SignText signs[SIGNS_MAX];
    Scene scene;
    bool dark;
    bool for_two; /* its gates stand open for a player who is alone */
    FlareRule flare;
    int par;                          /* seconds, or 0 */
    Stretch stretches[STRETCHES_MAX]; /* no two overlap */
    int stretch_count;
    int cols, rows;
    char *map; /* row after row, with '.' for air */

    const char *file; /* borrowed; with the lines below, for messages */
    int map_line, row_lines[LEVEL_ROWS_MAX];
} LevelFile;

/* On failure there is nothing to free. */
bool level_file_read(LevelFile *level_file, const char *file, Span bytes, Problem *problem);

typedef struct {
    Span text; /* without trailing spaces */
    int line;
} MapRow;

static inline char map_row_at(MapRow row, int col)
{
    return (char)(col >= 0 && col < row.text.length && row.text.start[col] != ' '
                      ? row.text.start[col]
                      : '.');
}

/* The steps of level_file_read, for a level that is still being made. This one reads up to and
 * including the line "[map]". */
bool level_find_map(Text *text, Line *line);
int level_map_rows(Text map, MapRow rows[LEVEL_ROWS_MAX + 1]); /* how many; one too many at most */
/* Reads what settings it can, and says whether that was all of them. */
bool level_file_skim_settings(LevelFile *level_file, Span header);

/* All air. */
void level_file_blank(LevelFile *level_file, int cols, int rows);

/* Copies `part` so that it starts at `col` and stands on the bottom. It must fit. */
void level_file_paste(LevelFile *level_file, const LevelFile *part, int col);

/* The stretch that holds a column, or NULL if it is outdoors. */
const Stretch *level_file_stretch_at(const LevelFile *level_file, int col);

void level_file_free(LevelFile *level_file);

/* Beyond the picture there is air. */
static inline char level_file_at(const LevelFile *level_file, int col, int row)
{
    const bool inside = col >= 0 && col < level_file->cols && row >= 0 && row < level_file->rows;
    return (char)(inside ? level_file->map[row * level_file->cols + col] : '.');
}

#endif

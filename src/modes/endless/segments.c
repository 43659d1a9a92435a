#include "modes/endless/segments.h"

static const Asset PORCH = {"porch", {"[map]\n...@......\n##########\n##########", 38}};
static const Asset GATEWAY = {"gateway", {"[map]\n.....D....\n##########\n##########", 38}};

static const double TRAIL = 10; /* tiles */

Assets segments_of_grade(int grade)
{
    char prefix[32];
    return assets_under(format_text(prefix, sizeof prefix, "segments/%d", grade));
}

static void paste(LevelFile *level_file, const Asset *file, int slot)
{
    LevelFile segment;
    Problem problem;
    asset_require(level_file_read(&segment, file->name, file->bytes, &problem), &problem);
    asset_require((segment.cols == SEGMENT_COLS && segment.rows <= SEGMENT_ROWS) ||
                      FAIL(&problem, (Place){file->name, 0}, "not the size of a segment"),
                  &problem);
    level_file_paste(level_file, &segment, slot * SEGMENT_COLS);
    level_file_free(&segment);
}

void segments_join(Level *level, const Asset *const *segments, int count)
{
    LevelFile level_file = {.file = "endless"};
    level_file_blank(&level_file, (count + 2) * SEGMENT_COLS, SEGMENT_ROWS);
    paste(&level_file, &PORCH, 0);
    for (int i = 0; i < count; i++)
        paste(&level_file, segments[i], i + 1);
    paste(&level_file, &GATEWAY, count + 1);
    Problem problem;
    asset_require(level_build(level, &level_file, &problem), &problem);
    level->trail = TRAIL;
}

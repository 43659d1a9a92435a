#include "modes/endless/segments.h"

/* The door and the start each have a screen of level ground round them, so the join is not seen. */
enum { END_SLOTS = 2 };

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
    asset_require((segment.cols % SEGMENT_COLS == 0 && segment.rows <= SEGMENT_ROWS) ||
                      FAIL(&problem, (Place){file->name, 0}, "not the size of a segment"),
                  &problem);
    level_file_paste(level_file, &segment, slot * SEGMENT_COLS);
    if (segment.signs[0].text[0])
        level_file->signs[0] = segment.signs[0];
    level_file_free(&segment);
}

void segments_join(Level *level, const Asset *const *segments, int count)
{
    LevelFile level_file = {.file = "endless"};
    level_file_blank(&level_file, (count + 2 * END_SLOTS) * SEGMENT_COLS, SEGMENT_ROWS);
    paste(&level_file, assets_under("segments/start").items, 0);
    for (int i = 0; i < count; i++)
        paste(&level_file, segments[i], END_SLOTS + i);
    paste(&level_file, assets_under("segments/door").items, END_SLOTS + count);
    Problem problem;
    asset_require(level_build(level, &level_file, &problem), &problem);
    level->trail = TRAIL;
}

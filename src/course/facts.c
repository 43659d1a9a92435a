/* Places are a column and a height above the bottom, which adding sky to a level leaves true. */
#include "course/facts.h"

#include "base/text.h"

static void write_place(const Course *course, Buffer *facts, Spot tile)
{
    buffer_printf(facts, " %d %d", tile.col, course->level->tiles.rows - 1 - tile.row);
}

void facts_write_purse(Purse purse, Buffer *facts)
{
    buffer_printf(facts, "hearts = %d\nstars = %d\nscore = %d\n", purse.hearts, purse.stars,
                  purse.score);
}

void facts_write_progress(const Course *course, Buffer *facts)
{
    buffer_printf(facts, "seconds = %d\nfurthest = %d\nground =", course->tick / TICKS_PER_SECOND,
                  course->furthest);
    write_place(course, facts, course->safe_ground);
    buffer_printf(facts, "\ncheckpoint =");
    write_place(course, facts, course->checkpoint);
    buffer_printf(facts, "\ntaken =");
    for (int i = 0, written = 0; i < course->level->thing_count; i++) {
        if (!course_is_gone(course, i))
            continue;
        if (written++ > 0)
            buffer_printf(facts, ",");
        write_place(course, facts, course->level->things[i].tile);
    }
    buffer_printf(facts, "\n");
}

static bool take_place(const Course *course, Span *words, Spot *tile)
{
    int height;
    if (!span_to_int(span_take_word(words), TEXT_NUMBER_MAX, &tile->col) ||
        !span_to_int(span_take_word(words), TEXT_NUMBER_MAX, &height))
        return false;
    tile->row = course->level->tiles.rows - 1 - height;
    return true;
}

static Spot standing_place(const Course *course, Span words, Spot otherwise)
{
    const Tiles *const tiles = &course->level->tiles;
    Spot tile;
    const bool fit = take_place(course, &words, &tile) &&
                     tile_at(tiles, tile.col, tile.row) != TILE_SOLID &&
                     tile_at(tiles, tile.col, tile.row + 1) != TILE_AIR;
    return fit ? tile : otherwise;
}

static bool can_be_taken(const Thing *thing)
{
    return thing_is_star(thing) || thing->kind == THING_HEART || thing->kind == THING_FLY ||
           thing->kind == THING_WATER;
}

void facts_apply(Course *course, Span facts)
{
    course->purse = (Purse){clamp_int(text_number(facts, "hearts", HEARTS_MAX), 1, HEARTS_MAX),
                            text_number(facts, "stars", 0), text_number(facts, "score", 0)};
    course->tick = min_int(text_number(facts, "seconds", 0), TEXT_NUMBER_MAX / TICKS_PER_SECOND) *
                   TICKS_PER_SECOND;
    course->furthest = text_number(facts, "furthest", course->furthest);
    course->checkpoint =
        standing_place(course, text_value(facts, "checkpoint"), course->level->start);

    Span taken = text_value(facts, "taken");
    for (Spot tile; take_place(course, &taken, &tile);) {
        const ThingRange column = level_things_between(course->level, tile.col, tile.col);
        for (int i = column.first; i < column.end; i++)
            if (course->level->things[i].tile.row == tile.row &&
                can_be_taken(&course->level->things[i]))
                course_remove(course, i);
    }
    course_drop_in(course, standing_place(course, text_value(facts, "ground"), course->checkpoint));
}

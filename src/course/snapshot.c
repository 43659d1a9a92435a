/* Places are a column and a height above the bottom, which adding sky to a level leaves true. */
#include "course/snapshot.h"

#include "base/text.h"
#include "course/actors.h"
#include "course/snapshot_exact.h"

static void write_place(const Course *course, Buffer *snapshot, Spot tile)
{
    buffer_printf(snapshot, " %d %d", tile.col, course->level->tiles.rows - 1 - tile.row);
}

typedef struct {
    char text[32];
} SnapshotKey;

/* "score" for the first player, "score-2" for the second. */
static SnapshotKey key_of(const char *name, int player)
{
    SnapshotKey key;
    if (player == 0)
        format_text(key.text, sizeof key.text, "%s", name);
    else
        format_text(key.text, sizeof key.text, "%s-%d", name, player + 1);
    return key;
}

void snapshot_write_totals(const Course *course, Buffer *snapshot)
{
    for (int i = 0; i < course->player_count; i++) {
        const Totals totals = course->players[i].totals;
        buffer_printf(snapshot, "%s = %d\n", key_of("hearts", i).text, totals.hearts);
        buffer_printf(snapshot, "%s = %d\n", key_of("stars", i).text, totals.stars);
        buffer_printf(snapshot, "%s = %d\n", key_of("score", i).text, totals.score);
    }
    if (course->players[0].totals.has_flare)
        buffer_printf(snapshot, "flare = 1\n");
}

static Totals read_totals(Span snapshot, int player)
{
    const int hearts = text_number(snapshot, key_of("hearts", player).text, HEARTS_MAX);
    return (Totals){clamp_int(hearts, 1, HEARTS_MAX),
                    text_number(snapshot, key_of("stars", player).text, 0),
                    text_number(snapshot, key_of("score", player).text, 0),
                    text_number(snapshot, "flare", 0) != 0};
}

void snapshot_write(const Course *course, Buffer *snapshot)
{
    const Player *const first = &course->players[0];
    snapshot_write_totals(course, snapshot);
    buffer_printf(snapshot, "hurts = %d\nseconds = %d\nfurthest = %d\nground =", course->hurts,
                  course->tick / TICKS_PER_SECOND, first->furthest);
    write_place(course, snapshot, first->safe_ground);
    buffer_printf(snapshot, "\ncheckpoint =");
    write_place(course, snapshot, first->checkpoint);
    buffer_printf(snapshot, "\ntaken =");
    for (int i = 0, written = 0; i < course->level->thing_count; i++) {
        if (!course_is_gone(course, i))
            continue;
        if (written++ > 0)
            buffer_printf(snapshot, ",");
        write_place(course, snapshot, course->level->things[i].tile);
    }
    buffer_printf(snapshot, "\n");
    exact_write(course, snapshot);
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

/* The index of the thing in that tile, or NOTHING. */
static int thing_at(const Level *level, Spot tile)
{
    const ThingRange column = level_things_between(level, tile.col, tile.col);
    for (int i = column.first; i < column.end; i++)
        if (level->things[i].tile.col == tile.col && level->things[i].tile.row == tile.row)
            return i;
    return NOTHING;
}

/* A lantern needs no floor under it. Where one has been moved, its old place will do. */
static Spot checkpoint_place(const Course *course, Span words)
{
    const Level *const level = course->level;
    Span rest = words;
    Spot tile;
    const int thing = take_place(course, &rest, &tile) ? thing_at(level, tile) : NOTHING;
    if (thing != NOTHING && thing_is(&level->things[thing], KIND_CHECKPOINT))
        return level->things[thing].tile;
    return standing_place(course, words, level->start);
}

static void apply_coarse_keys(Course *course, Span snapshot)
{
    Player *const first = &course->players[0];
    for (int i = 0; i < course->player_count; i++) {
        const bool had_flare = course->players[i].totals.has_flare;
        course->players[i].totals = read_totals(snapshot, i);
        course->players[i].totals.has_flare |= had_flare;
    }
    /* An older save from the middle of a level does not say, so it earns no medal for that. */
    course->hurts = text_number(snapshot, "hurts", text_value(snapshot, "seconds").length > 0);
    course->tick =
        min_int(text_number(snapshot, "seconds", 0), TEXT_NUMBER_MAX / TICKS_PER_SECOND) *
        TICKS_PER_SECOND;
    first->furthest = text_number(snapshot, "furthest", first->furthest);
    first->checkpoint = checkpoint_place(course, text_value(snapshot, "checkpoint"));

    Span taken = text_value(snapshot, "taken");
    for (Spot tile; take_place(course, &taken, &tile);) {
        const int thing = thing_at(course->level, tile);
        if (thing != NOTHING && thing_is(&course->level->things[thing], KIND_REMOVABLE))
            course_remove(course, thing);
    }
    const Spot ground = standing_place(course, text_value(snapshot, "ground"), first->checkpoint);
    for (int i = 0; i < course->player_count; i++) {
        course->players[i].checkpoint = first->checkpoint;
        course->players[i].furthest = first->furthest;
        course_drop_in(course, i, ground);
    }
    /* Dropping in spares what is near another player, and that may include what was taken. */
    for (Actor *actor = course->actors; actor < actors_end(course); actor++)
        actor->over = actor_is_from_level(actor) && course_is_gone(course, actor->id);
    actors_sweep(course);
}

bool snapshot_apply(Course *course, Span snapshot)
{
    apply_coarse_keys(course, snapshot);
    return exact_read(course, snapshot);
}

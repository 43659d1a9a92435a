/* The checker against random play, on seeded random levels. */
#include <stdio.h>

#include "base/buffer.h"
#include "support/test.h"
#include "support/yard.h"

enum {
    LEVELS = 150, /* unless BACKYARD_RANDOM_LEVELS gives another number */
    LEVELS_PER_RUN = 50,
    COLS_MAX = 24,
    ROWS_MAX = 13,
    PLAYS = 60,
    PRESSES = 40,
    JITTER_TICKS = TICKS_IN_MS(50),
    JITTERED_PLAYS = 5,
};

typedef char Map[ROWS_MAX][COLS_MAX + 1];

typedef struct {
    Button keys[PRESSES]; /* one each beat; BUTTON_COUNT is none */
    bool has_releases;    /* then it also taps things, and goes back to the checkpoint */
} Play;

typedef struct {
    int proved, won, robust, found, others;
} Counts;

static int level_count(void)
{
    const char *const asked = getenv("BACKYARD_RANDOM_LEVELS");
    return asked ? (int)strtol(asked, NULL, 10) : LEVELS;
}

/* In the air. Mostly on a floor, and not right beside `away`. */
static Spot put(Map map, Spot size, Rng *rng, char glyph, Spot away)
{
    for (int tries = rng_below(rng, 8) ? 100 : 0;; tries--) {
        const int col = rng_below(rng, size.col), row = rng_below(rng, size.row - 1);
        const bool far = abs(col - away.col) > 7 || abs(row - away.row) > 2;
        if (map[row][col] == '.' && (tries <= 0 || (far && strchr("#-", map[row + 1][col])))) {
            map[row][col] = glyph;
            return (Spot){col, row};
        }
    }
}

static void draw_block(Map map, Spot size, Rng *rng, char glyph, Spot most)
{
    const int left = rng_below(rng, size.col), top = 2 + rng_below(rng, size.row - 2);
    const int right = min_int(left + 1 + rng_below(rng, most.col), size.col);
    const int bottom = min_int(top + 1 + rng_below(rng, most.row), size.row);
    for (int row = top; row < bottom; row++)
        memset(&map[row][left], glyph, (size_t)(right - left));
}

/* Every other level has only ground and planks. */
static void write_level(Buffer *text, Rng *rng)
{
    const Spot nowhere = {-COLS_MAX, -ROWS_MAX};
    Map map = {{0}};
    Spot size;
    size.col = 12 + rng_below(rng, COLS_MAX - 11);
    size.row = 7 + rng_below(rng, ROWS_MAX - 6);
    for (int row = 0; row < size.row; row++)
        memset(map[row], '.', (size_t)size.col);
    for (int i = 3 + rng_below(rng, 6); i > 0; i--) {
        const bool plank = rng_below(rng, 6) == 0;
        draw_block(map, size, rng, plank ? '-' : '#', (Spot){7, plank ? 1 : 3});
    }
    for (int i = rng_below(rng, 2) * 3; i > 0; i--) {
        const char glyph = "~^AAowsChu"[rng_below(rng, 10)];
        if (glyph == '~' || glyph == '^')
            draw_block(map, size, rng, glyph, glyph == '~' ? (Spot){9, 1} : (Spot){1, 6});
        else
            put(map, size, rng, glyph, nowhere);
    }
    const Spot start = put(map, size, rng, '@', nowhere);
    put(map, size, rng, 'D', start);
    put(map, size, rng, '*', start);
    buffer_printf(text, "[map]\n");
    for (int row = 0; row < size.row; row++)
        buffer_printf(text, "%s\n", map[row]);
}

static Play random_play(Rng *rng)
{
    static const Button keys[] = {BUTTON_LEFT,  BUTTON_LEFT,  BUTTON_LEFT,  BUTTON_RIGHT,
                                  BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_JUMP,  BUTTON_JUMP,
                                  BUTTON_JUMP,  BUTTON_DOWN,  BUTTON_COUNT, BUTTON_CARRY,
                                  BUTTON_SWAT};
    Play play = {.has_releases = rng_below(rng, 4) == 0};
    for (int i = 0; i < PRESSES;) {
        const Button key = keys[rng_below(rng, COUNT_OF(keys))];
        for (int times = key <= BUTTON_RIGHT ? 1 + rng_below(rng, 8) : 1; times > 0 && i < PRESSES;
             times--)
            play.keys[i++] = key;
    }
    return play;
}

static void press(Steering *steering, Button key)
{
    for (Button other = 0; other < BUTTON_COUNT; other++)
        if (other != key && (key <= BUTTON_RIGHT || key == BUTTON_COUNT || other > BUTTON_RIGHT))
            steering_release(steering, other);
    if (key != BUTTON_COUNT)
        steering_press(steering, key);
}

/* With each key up to `jitter` ticks late. Fails the test if play leaves the reach. */
static bool wins(const Course *start, const Reach *reach, const Play *play, int jitter, Rng *rng,
                 const char *map)
{
    static Course course;
    course = *start;
    const Level *const level = course.level;
    Steering steering = {.has_releases = play->has_releases};
    int late = 0;
    for (int tick = 0; tick < PRESSES * BEAT_TICKS && course.state == COURSE_RUNNING; tick++) {
        if (tick % BEAT_TICKS == 0)
            late = rng_below(rng, jitter + 1);
        if (tick % BEAT_TICKS == late)
            press(&steering, play->keys[tick / BEAT_TICKS]);
        Command command = {0};
        if (play->has_releases && rng_below(rng, 20) == 0)
            command = command_of_tap((Tap){.target = rng_below(rng, level->thing_count)});
        if (play->has_releases && rng_below(rng, 300) == 0)
            course_drop_in(&course, 0, course.players[0].checkpoint);
        steering_tick(&steering, &command);
        Events events;
        events.count = 0;
        course_step(&course, &command, &events);
        const Vec feet = hero_feet(&course.players[0].hero);
        if (!reach_may_hold(reach, feet))
            ck_abort_msg("out of reach at %g, %g in\n%s", feet.x, feet.y, map);
    }
    for (int i = 0; i < level->thing_count; i++)
        if (thing_is_star(&level->things[i]) && course_is_gone(&course, i))
            REQUIRE(reach_may_touch(reach, &level->things[i]));
    return course.state == COURSE_CLEARED;
}

static Yard *open_at_start(const char *map)
{
    Level level;
    Problem problem;
    ck_assert_msg(level_read(&level, "random", span_of(map), &problem), "%s", problem.text);
    return yard_open_level(&level);
}

static void compare(const char *map, Rng *rng, Counts *counts)
{
    Yard *const yard = open_at_start(map);
    Reach *const reach = reach_new(&yard->level);
    bool won = false, robust = false;
    for (int i = 0; i < PLAYS; i++) {
        const Play play = random_play(rng);
        if (!wins(&yard->course, reach, &play, 0, rng, map))
            continue;
        won = true;
        bool always = !play.has_releases;
        for (int again = 0; again < JITTERED_PLAYS && always && !robust; again++)
            always = wins(&yard->course, reach, &play, JITTER_TICKS, rng, map);
        robust |= always;
    }
    const bool proved = !reach_may_win(reach);
    reach_free(reach);
    ck_assert_msg(!(won && proved), "won, but said to be impossible:\n%s", map);

    /* Failing takes long, so few of the rest are searched. yard_solve replays the way found. */
    const bool searched = won || (!proved && rng_below(rng, 30) == 0);
    const bool found = searched && yard_solve(yard, WAYS_ANY) == SEARCH_FOUND;
    ck_assert_msg(found || !robust, "won with jitter, but no way found:\n%s", map);
    counts->proved += proved;
    counts->won += won;
    counts->robust += robust;
    counts->found += won && found;
    counts->others += !won && found;
}

TEST_EACH(the_checker_agrees_with_random_play,
          (level_count() + LEVELS_PER_RUN - 1) / LEVELS_PER_RUN)
{
    Counts counts = {0};
    for (int i = 0; i < LEVELS_PER_RUN; i++) {
        Rng rng = rng_stream((uint64_t)_i, (uint64_t)i);
        Buffer text = {0};
        write_level(&text, &rng);
        compare(text.bytes, &rng, &counts);
        buffer_free(&text);
    }
    printf("%d levels: %d cannot be won, %d won at random, %d with jitter, %d of the won found, %d "
           "others found\n",
           LEVELS_PER_RUN, counts.proved, counts.won, counts.robust, counts.found, counts.others);
    fflush(stdout);
    ck_assert_int_gt(counts.robust, 0);
}

/* A guess never costs a heart, and never stops the hero for nothing. */
#include "base/assets.h"
#include "support/test.h"
#include "support/yard.h"

#define RIGHT BUTTON_BIT(BUTTON_RIGHT)

static const Keyboard SLOW = {.delay_ms = 250, .repeats_per_second = 12, .jitter_ms = 60};

/* Running on, as after a swat with an arrow held. */
static Yard *run_on(const char *map, Button arrow)
{
    Yard *const yard = yard_open(map, false);
    yard_press(yard, arrow);
    yard_press(yard, arrow);
    yard_press(yard, BUTTON_SWAT);
    return yard;
}

static bool is_unhurt(const Yard *yard)
{
    return yard->seen[EVENT_HURT] == 0;
}

TEST(a_swat_while_running_does_not_run_on_into_water)
{
    Yard *const yard = yard_open("..@..................w........w.........w.........D\n"
                                 "###################################################\n"
                                 "###################################################\n",
                                 false);
    yard_hold(yard, BUTTON_RIGHT, TICKS_IN_MS(800));
    yard_press(yard, BUTTON_SWAT);
    yard_run(yard, 20 * TICKS_PER_SECOND);
    ck_assert(is_unhurt(yard));
    ASSERT_NEAR(yard_feet(yard).x, 19.8, 0.06);
}

static const struct {
    const char *map;
    Button arrow;
    Vec stop;
} RUNS_ON[] = {
    {"D..w.....@\n##########\n", BUTTON_LEFT, {5.2, 1}},
    {"@.....s..D\n##########\n", BUTTON_RIGHT, {5.95, 1}},
    {"D..s.....@\n##########\n", BUTTON_LEFT, {4.05, 1}},
    /* A drop, and then the pit after it. */
    {"@..........D\n###.........\n#######...##\n", BUTTON_RIGHT, {6.6, 2}},
    /* The fall would overshoot the step, or land by the water. */
    {"@..........D\n###.........\n###.........\n###.........\n####.......#\n",
     BUTTON_RIGHT,
     {2.6, 1}},
    {"@..........D\n###..w......\n############\n", BUTTON_RIGHT, {2.6, 1}},
    /* A plank catches it, and so does a shelf under a wall. */
    {"@..........D\n###.........\n....---.....\n", BUTTON_RIGHT, {6.6, 2}},
    {"@...#......D\n###.#.......\n....#.......\n....#.......\n...##.......\n",
     BUTTON_RIGHT,
     {3.6, 4}},
    /* It runs over a gap of one tile, and under water that is on a shelf. */
    {"@......#D\n###.#####\n", BUTTON_RIGHT, {6.6, 1}},
    {"...w.....\n..===..#.\n.......#.\n@......#D\n#########\n", BUTTON_RIGHT, {6.6, 4}},
    /* It waits for a raft, and for the far bank. */
    {"@...............#D\n###~~~~~~~~~######\n", BUTTON_RIGHT, {15.6, 1}},
    /* An appliance lifts the landing clear of the pit's edge; a ball throws it into one. */
    {"@..........D\n###.........\n###.........\n###.A.......\n#####......#\n",
     BUTTON_RIGHT,
     {5.1, 2.5}},
    {"@....................D\n###...................\n###...................\n###..o..............."
     ".\n"
     "#########............#\n",
     BUTTON_RIGHT,
     {2.6, 1}},
};

TEST_EACH(running_on_goes_as_far_as_is_safe, COUNT_OF(RUNS_ON))
{
    Yard *const yard = run_on(RUNS_ON[_i].map, RUNS_ON[_i].arrow);
    yard_run(yard, 20 * TICKS_PER_SECOND);
    ck_assert(is_unhurt(yard));
    ASSERT_NEAR(yard_feet(yard).x, RUNS_ON[_i].stop.x, 0.11);
    ASSERT_NEAR(yard_feet(yard).y, RUNS_ON[_i].stop.y, 0.01);
}

TEST_EACH(running_on_does_not_board_a_raft_that_passes_under_a_wall_but_a_press_does, 6)
{
    Yard *const yard = yard_open("...........##..............D\n"
                                 "..@........##...............\n"
                                 "######~~~~~~~~~~~~##########\n",
                                 false);
    yard_run(yard, 61 * _i);
    yard_press(yard, BUTTON_RIGHT);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, 1);
    yard_press(yard, BUTTON_SWAT);
    yard_run(yard, 25 * TICKS_PER_SECOND);
    ck_assert(is_unhurt(yard) && yard_feet(yard).x <= 6);
    while (yard_actor(yard, THING_RAFT)->body.pos.x > 7.6)
        yard_run(yard, 1);
    yard_press(yard, BUTTON_RIGHT);
    yard_run(yard, 20);
    ck_assert(yard_feet(yard).x > 6.5);
}

TEST(right_held_through_level_1_never_stops_at_a_step_down)
{
    const Asset *const file = &assets_under("levels/").items[0];
    Level level;
    Problem problem;
    ck_assert(level_read(&level, file->name, file->bytes, &problem));
    Yard *const yard = yard_open_level(&level);
    const Hero *const hero = &yard->course.players[0].hero;
    int steps_down = 0;
    yard_hold(yard, BUTTON_RIGHT, 60);
    yard_press(yard, BUTTON_SWAT);
    while (yard->course.state == COURSE_RUNNING) {
        const Vec from = yard_feet(yard);
        const bool stood = hero->body.grounded;
        yard->course.players[0].totals.hearts = HEARTS_MAX; /* the flies are not swatted */
        yard_run(yard, 1);
        steps_down += stood && !hero->body.grounded;
        REQUIRE(yard->course.tick < 120 * TICKS_PER_SECOND);
        if (!hero->body.grounded || yard_feet(yard).x > from.x)
            continue;
        /* Only a wall or a pit may stop it, and it jumps those. */
        bool pit = false;
        for (int ahead = 1; ahead <= 3; ahead++)
            pit |=
                tile_at(&level.tiles, floor_int(from.x) + ahead, level.tiles.rows - 1) == TILE_AIR;
        ck_assert_msg(pit || hero->speed > 0, "stopped at %.1f", from.x);
        yard_press(yard, BUTTON_JUMP);
        yard_run(yard, 1);
    }
    ck_assert_int_ge(steps_down, 8);
}

TEST_EACH(from_where_it_waits_a_jump_goes_the_full_distance, 2)
{
    Yard *const yard = run_on(_i ? "@......w........D\n#################\n"
                                 : "@...............D\n######....#######\n",
                              BUTTON_RIGHT);
    yard_run(yard, 120);
    const double from = yard_feet(yard).x;
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 54);
    ASSERT_NEAR(yard_feet(yard).x - from, 5.4, 0.11);
    ck_assert(is_unhurt(yard));
}

TEST_EACH(a_jump_that_would_end_in_a_pit_is_cut_short_or_lands_on_a_post, 2)
{
    Yard *const yard = run_on(_i ? "@...............D\n####..#.......###\n"
                                 : "@...............D\n####..........###\n",
                              BUTTON_RIGHT);
    yard_run(yard, 60);
    yard_press(yard, BUTTON_JUMP);
    yard_run(yard, 200);
    ck_assert(is_unhurt(yard));
    ASSERT_NEAR(yard_feet(yard).x, _i ? 6.75 : 3.75, 0.66);
}

TEST_EACH(a_press_crosses_a_sprinkler_briskly_or_not_at_all, RHYTHM_TICKS / 10)
{
    Yard *const yard = run_on("@.....s......#D\n###############\n", BUTTON_RIGHT);
    yard_run(yard, 120 + 10 * _i);
    yard_press(yard, BUTTON_DOWN);
    int presses = 0, inside = 0;
    for (; yard_feet(yard).x < 7; presses++) {
        yard_press(yard, BUTTON_RIGHT);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            yard_run(yard, 1);
            inside += fabs(yard_feet(yard).x - 6.5) < 0.5;
        }
        REQUIRE(presses < 2);
    }
    ck_assert(is_unhurt(yard));
    ck_assert_int_le(inside, 11);
}

TEST_EACH(a_held_key_runs_into_harm_without_a_stutter, 30)
{
    static const char *const maps[] = {"@.......w.......D\n#################\n",
                                       "@...............D\n########.......##\n"};
    Yard *const yard = yard_open(maps[_i % 2], false);
    yard->keyboard = SLOW;
    yard->keyboard.rng = SEEDED();
    yard_fingers(yard, RIGHT, 30);
    while (is_unhurt(yard)) {
        REQUIRE(yard->course.players[0].hero.speed == HERO_RUN_SPEED &&
                yard->course.state == COURSE_RUNNING);
        yard_fingers(yard, RIGHT, 1);
    }
}

TEST_EACH(letting_go_at_the_last_moment_costs_nothing, 2 * 18)
{
    const bool water = _i % 2;
    Yard *const yard = yard_open(water ? "@.......w.......D\n#################\n"
                                       : "@...............D\n########.......##\n",
                                 false);
    yard_run(yard, 5 * _i);
    while (yard_feet(yard).x < (water ? 6.7 : 8.25)) {
        yard_press(yard, BUTTON_RIGHT);
        yard->steering.repeat = (KeyRepeat){0}; /* so that it waits as for the slowest keyboard */
        yard_run(yard, 1);
    }
    yard_run(yard, 400);
    ck_assert(is_unhurt(yard));
}

enum { COLS = 60, ROWS = 12, GROUNDS = 40 };

static void add_feature(char map[ROWS][COLS + 1], Rng *rng, int col, int width, int top)
{
    const int feature = rng_below(rng, 12);
    const bool pit = feature < 4;
    for (int x = col; x < col + width; x++) {
        for (int row = top; row < ROWS && !pit; row++)
            map[row][x] = '#';
        if (feature == 0 && width >= THING_TYPES[THING_RAFT].size.x)
            map[top][x] = '~';
        else if (feature == 1 || feature == 4)
            map[top - (feature == 4 ? 3 : 0)][x] = '-';
    }
    for (int row = top - 2; feature == 2 && width == THING_TYPES[THING_RAFT].size.x && row < ROWS;
         row++)
        map[row][col + 1] = '^';
    if (feature >= 5 && feature <= 10)
        map[top - 1][col + rng_below(rng, width)] = "wwssAo"[feature - 5];
}

/* Steps, pits, planks, rafts, lifts, water, sprinklers, appliances and balls. */
static Yard *open_random_ground(Rng *rng)
{
    char map[ROWS][COLS + 1], text[sizeof map + 1] = "";
    memset(map, '.', sizeof map);
    for (int col = 0, width, top = 8; col < COLS; col += width) {
        width = 1 + rng_below(rng, 7);
        width = min_int(width, COLS - col);
        top = clamp_int(top + rng_below(rng, 5) - 2, 5, ROWS - 1);
        add_feature(map, rng, col, width, top);
    }
    for (int row = 0; row < ROWS; row++) {
        memset(&map[row][COLS / 2 - 2], row < 7 ? '.' : '#', 5);
        map[row][COLS] = '\n';
    }
    map[6][COLS / 2] = '@';
    map[0][0] = 'D';
    memcpy(text, map, sizeof map);
    Yard *const yard = yard_open(text, false);
    yard->keyboard.delay_ms = 250 + rng_below(rng, 411);
    yard->keyboard.repeats_per_second = 12 + rng_below(rng, 19);
    yard->keyboard.jitter_ms = rng_below(rng, 50);
    return yard;
}

/* Worked out from the rules, and not by the guard's own code. */
static bool is_in_reach(const Course *course)
{
    for (int i = 0; i < course->level->thing_count; i++) {
        const Thing *const thing = &course->level->things[i];
        Box reach = thing->range;
        if (thing->kind == THING_WATER)
            reach = (Box){vec_sub(reach.min, (Vec){0.4, 0.8}), vec_add(reach.max, (Vec){0.4, 0})};
        if ((thing->kind == THING_WATER || thing->kind == THING_SPRINKLER) &&
            boxes_overlap(box_grown(reach, 0.011), hero_exposed_box(&course->players[0].hero)))
            return true;
    }
    return false;
}

static bool is_on_firm_ground(const Course *course)
{
    return course->players[0].hero.body.grounded && !is_in_reach(course) &&
           course->players[0].daze == 0;
}

static Button random_key(Rng *rng, Button onward)
{
    const Button keys[] = {onward,      onward,      onward,      onward,
                           BUTTON_JUMP, BUTTON_JUMP, BUTTON_JUMP, BUTTON_SWAT,
                           BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    return keys[rng_below(rng, COUNT_OF(keys))];
}

/* Plays at random until a key arrives, after `ticks`, with the hero on firm ground. */
static void wander(Yard *yard, Rng *rng, Button onward, int ticks)
{
    unsigned down = 0;
    for (bool done = false; !done; ticks--) {
        const bool firm = is_on_firm_ground(&yard->course);
        if (rng_below(rng, down & (RIGHT | BUTTON_BIT(BUTTON_LEFT)) ? 50 : 10) == 0)
            down = BUTTON_BIT(random_key(rng, onward));
        keyboard_tick(&yard->keyboard, down, &yard->steering);
        done = ticks <= 0 && firm && yard->steering.pressed;
        yard->course.state = COURSE_RUNNING; /* even if it has strayed to the door */
        yard->course.players[0].totals.hearts = HEARTS_MAX;
        yard_run(yard, 1);
        if (!done && ticks < 0 && ticks % 1000 == 0) /* it is trapped in a ditch, or on a ball */
            course_drop_in(&yard->course, 0, yard->level.start);
    }
}

TEST_EACH(hands_off_after_any_key_never_costs_a_heart, GROUNDS)
{
    Rng rng = SEEDED();
    Yard *const yard = open_random_ground(&rng);
    for (int trial = 0; trial < 25; trial++) {
        wander(yard, &rng, _i % 2 ? BUTTON_RIGHT : BUTTON_LEFT, rng_below(&rng, 150));
        const Vec from = yard_feet(yard);
        yard->seen[EVENT_HURT] = 0;
        yard_fingers(yard, 0, 2 * RHYTHM_TICKS);
        ck_assert_msg(is_unhurt(yard), "trial %d, from %.2f, %.2f", trial, from.x, from.y);
    }
}

/* Keeps to the command as if it were certain, until the hero has landed or is well on its way. */
static bool leads_to_danger(Course course, Command command)
{
    double from = course.players[0].hero.body.pos.x;
    const int hearts = course.players[0].totals.hearts;
    bool flown = false;
    command.guess = false;
    command.pressed = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        course_step(&course, &command, &(Events){0});
        if (is_in_reach(&course) || course.players[0].totals.hearts < hearts)
            return true;
        const Body *const body = &course.players[0].hero.body;
        if (!body->grounded)
            from = body->pos.x;
        /* On the very edge of a raft it has not landed yet. */
        if (body->grounded && fabs(body->pos.x - from) >= (!flown                   ? 3
                                                           : body->floor_speed != 0 ? 0.5
                                                                                    : 0))
            break;
        flown |= !course.players[0].hero.body.grounded;
    }
    return false;
}

TEST_EACH(the_guard_stops_the_hero_only_before_a_pit_or_a_reach, GROUNDS)
{
    Rng rng = SEEDED();
    Yard *const yard = open_random_ground(&rng);
    for (int trial = 0; trial < 25; trial++) {
        const Button onward = rng_below(&rng, 2) ? BUTTON_RIGHT : BUTTON_LEFT;
        wander(yard, &rng, onward, rng_below(&rng, 150));
        yard_press(yard, onward);
        yard_press(yard, onward);
        yard_press(yard, BUTTON_GRAVITY);
        yard_run(yard, 10);
        for (int tick = 0, stops = 0; tick < 200 && stops < 3; tick++) {
            const Course before = yard->course;
            Command command = {0};
            steering_tick(&yard->steering, &command);
            yard_command(yard, command);
            if (!is_on_firm_ground(&before) || yard->course.players[0].hero.speed != 0 ||
                before.players[0].hero.speed * command.dir < 0)
                continue;
            stops++;
            ck_assert_msg(leads_to_danger(before, command), "trial %d, at %.2f, %.2f", trial,
                          yard_feet(yard).x, yard_feet(yard).y);
        }
    }
}

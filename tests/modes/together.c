/* The rules of each game for several players. */
#include "base/assets.h"
#include "course/actors.h"
#include "modes/bounce/bounce.h"
#include "modes/run.h"
#include "modes/stack/stack.h"
#include "modes/swat/swat.h"
#include "support/offscreen.h"
#include "support/random_play.h"
#include "support/test.h"

static const Mode *mode;
static void *game;

static const Command IDLE = {0}, AWAY = {.absent = true}, RIGHT = {.dir = 1, .pace = FULL_PACE};

static void *start(const char *name, int players, const char *level, int level_index)
{
    Setup setup = setup_of(1, NORMAL, true);
    setup.together = true;
    setup.players = players;
    setup.level = span_of(level);
    setup.level_index = level_index;
    if (game)
        mode->stop(game);
    mode = room_mode_named(span_of(name));
    return game = mode->start(&setup);
}

static void play(Command first, Command second, int ticks)
{
    while (ticks-- > 0)
        mode_step_players(mode, game, (Command[]){first, second}, 2, &(Events){0});
}

static Status status(int player)
{
    return mode_status(mode, game, player);
}

static Course *start_level(const char *level)
{
    Course *const course = &((Run *)start("quest", 2, level, 0))->course;
    play(IDLE, IDLE, 60);
    return course;
}

static const char LONG_WAY[] = "[map]\n@.*.....................................C.............D\n"
                               "#######################################################\n";

TEST(stars_are_shared_and_a_lantern_brings_up_whoever_is_far_behind)
{
    const Course *const course = start_level(LONG_WAY);
    play(RIGHT, IDLE, 420);
    ck_assert(status(1).stars == 1 && status(1).score == status(0).score && status(1).merit == 0);
    ck_assert_double_gt(course->players[1].hero.body.pos.x, 37);
}

TEST_EACH(a_fallen_friend_is_relit_by_a_touch_a_lantern_or_the_last_ones_leaving, 3)
{
    Course *const course = start_level(LONG_WAY);
    play(RIGHT, IDLE, 60);
    course->players[1].totals.hearts = 0;
    play(IDLE, IDLE, 10);
    ck_assert(player_has_fallen(&course->players[1]) && status(1).phase == PHASE_PLAYING);
    play(_i == 0 ? (Command){.dir = -1, .pace = FULL_PACE} : _i == 1 ? RIGHT : AWAY, IDLE, 360);
    ck_assert(!course->players[1].out && status(1).hearts == (_i == 2 ? 3 : 1));
    ck_assert_int_eq(status(0).hearts, _i == 2 ? 0 : 3);
}

TEST(one_who_is_away_is_not_hurt_and_comes_back_beside_a_friend)
{
    const Course *const course = start_level("[map]\n@.......................................D\n"
                                             "#########################################\n");
    play(RIGHT, AWAY, 330);
    play(IDLE, IDLE, 1);
    ck_assert_double_lt(course_distance_to_friend(course, 1), 3);
}

TEST_EACH(a_boss_grows_with_the_party, PLAYERS_MAX)
{
    Run *const run = start("quest", _i + 1, "[map]\n@....T..D\n#########\n", 0);
    mode_step_players(mode, game, (Command[PLAYERS_MAX]){{0}}, _i + 1, &(Events){0});
    ck_assert_int_eq(course_boss(&run->course, 0)->boss.health, 5 + 2 * _i);
}

/* It runs on, jumps at what stops it, and holds each switch until its friend is through. */
static Command leapfrog(const Course *course, int player)
{
    const Hero *const hero = &course->players[player].hero;
    const Level *const level = course->level;
    for (const Thing *gate = level->things; gate < level->things + level->thing_count; gate++)
        if (thing_is(gate, KIND_BARRIER) &&
            course->players[!player].hero.body.pos.x < gate->range.max.x + 0.5 &&
            vec_distance(hero_feet(hero), tile_feet(level->things[gate->trigger].tile)) < 0.4)
            return IDLE;
    const bool climbs =
        player == 1 && hero->body.pos.x > 8.5 && hero->body.pos.x < 20 && hero->body.pos.y > 5;
    return (Command){.dir = !climbs || hero->body.pos.x < 12,
                     .pace = FULL_PACE,
                     .held = JUMP_BITS,
                     .pressed = climbs && hero->body.pos.x < 14 ? BUTTON_BIT(BUTTON_JUMP) : 0};
}

TEST_EACH(a_level_for_two_is_won_by_two_or_by_one_left_alone_but_not_without_a_friends_help, 3)
{
    ck_assert_int_eq(assets_under("for-two/").count, 3);
    Run *run = start("for-two", 2, "", _i);
    while (run->course.state == COURSE_RUNNING) {
        if (run->course.tick == 120 * TICKS_PER_SECOND)
            ck_abort_msg("stuck in columns %.0f and %.0f", run->course.players[0].hero.body.pos.x,
                         run->course.players[1].hero.body.pos.x);
        run->course.players[0].totals.hearts = run->course.players[1].totals.hearts = HEARTS_MAX;
        play(leapfrog(&run->course, 0), leapfrog(&run->course, 1), 1);
    }
    for (int players = 1; players <= 2; players++) {
        run = start("for-two", players, "", _i);
        Search *const search = search_new(&run->course, WAYS_FORGIVING);
        ck_assert_int_eq(search_run(search, 20000) == SEARCH_FOUND, players == 1);
        search_free(search);
    }
}

TEST(a_race_is_on_one_seed_and_waits_for_a_paused_racer_only_until_a_jump)
{
    start("endless", 2, "", 0);
    play(RIGHT, IDLE, 100);
    play(IDLE, RIGHT, 100);
    ck_assert(status(0).merit > 5 && status(0).merit == status(1).merit);
    for (int tick = 0; status(0).hearts > 0; tick++) {
        REQUIRE(tick < 600 * TICKS_PER_SECOND);
        play(RIGHT, AWAY, 1);
    }
    play(IDLE, AWAY, 600);
    ck_assert_int_eq(status(1).phase, PHASE_PLAYING);
    play((Command){.pressed = BUTTON_BIT(BUTTON_JUMP)}, AWAY, 1);
    ck_assert_int_ne(status(1).phase, PHASE_PLAYING);
    ck_assert_int_ge(status(0).merit, status(1).merit);
}

static Command tap_on(int id, int age)
{
    return command_of_tap((Tap){.target = id, .age = age});
}

/* The second player's taps arrive 200 ms after the frame that they were made on. */
TEST_EACH(a_fly_goes_to_whoever_tapped_it_first_on_their_own_screen_and_in_a_tie_to_both, 3)
{
    enum { LAG = TICKS_IN_MS(200) };
    const Swat *const swat = start("swat", 2, "", 0);
    for (int round = 0; round < 5; round++) {
        const Pest *pest = swat->pests;
        play(IDLE, IDLE, 20);
        while (pest->fly.health == 0)
            pest++;
        const int id = pest->id;
        play(tap_on(id, 0), IDLE, 1);
        play(IDLE, IDLE, LAG - 1 + (_i == 0 ? 3 : _i == 1 ? -3 : 0));
        play(IDLE, tap_on(id, LAG), 1);
    }
    play(IDLE, IDLE, 40);
    ck_assert(status(0).score == 5 * (_i != 1) && status(1).score == 5 * (_i != 0));
}

TEST(stack_goes_by_turns_and_skips_whoever_is_away_or_dawdles)
{
    const Stack *const stack = start("stack", 2, "", 0);
    const Command drop = {.pressed = BUTTON_BIT(BUTTON_JUMP)};
    play(IDLE, IDLE, 97);
    play(IDLE, drop, 1);
    ck_assert(stack->state == LOAD_HANGING && status(1).turn == 0);
    play(drop, IDLE, 1);
    play(IDLE, IDLE, 60);
    ck_assert(stack->height == 1 && status(0).turn == 1 && status(0).merit > 0 &&
              status(1).merit == 0);
    play(IDLE, AWAY, 1);
    ck_assert_int_eq(status(0).turn, 0);
    play(IDLE, IDLE, 11 * TICKS_PER_SECOND);
    ck_assert_int_eq(status(0).turn, 1);
}

TEST(bounce_is_one_rally_for_a_tapper_and_a_hand)
{
    const Bounce *const bounce = start("bounce", 2, "", 0);
    play(tap_on(0, 0), IDLE, 1);
    while (bounce->rally < 2) {
        REQUIRE(bounce->hearts == 3);
        const double gap = bounce->balls[0].actor.body.pos.x - bounce->hands[1].pos.x;
        play(IDLE, (Command){.dir = gap < 0 ? -1 : 1, .pace = FULL_PACE}, 1);
    }
    ck_assert(status(0).merit == 1 && status(1).merit == 1 && status(1).score == 2);
}

TEST_EACH(any_commands_from_any_seats_break_nothing, 3 * ROOM_MODE_COUNT)
{
    Rng rng = SEEDED();
    Offscreen offscreen;
    start(ROOM_MODES[_i / 3]->name, 1 + _i % 3, "", _i % 3 * 5);
    offscreen_start(&offscreen, 80, 24);
    for (int tick = 0; tick < 2500; tick++) {
        Command commands[PLAYERS_MAX];
        for (int i = 0; i < PLAYERS_MAX; i++) {
            commands[i] = rng_below(&rng, 200)
                              ? random_command(&rng, &offscreen.view.targets, tick + 90 * i)
                              : wild_command(&rng);
            commands[i].absent = noise_below(tick / 70, i + _i, 3) == 0;
        }
        mode_step_players(mode, game, commands, PLAYERS_MAX, &(Events){0});
        const int player = rng_below(&rng, status(0).players);
        REQUIRE(status(player).hearts >= 0 && status(player).hearts <= status(player).most_hearts);
        if (tick % 20 == 0) {
            view_begin(&offscreen.view, tick, DETAIL_FULL, false);
            mode->draw(game, player, &offscreen.view);
        }
    }
    offscreen_stop(&offscreen);
}

/* Several players in one course. */
#include "base/assets.h"
#include "course/snapshot.h"
#include "support/test.h"
#include "support/yard.h"

static const Totals FRESH = {.hearts = HEARTS_MAX};

static int seen[PLAYERS_MAX][EVENT_KIND_COUNT];

static void play(Course *course, const Command *commands, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        Events events = {0};
        course_step(course, commands, &events);
        for (int i = 0; i < events.count; i++)
            if (events.items[i].player != NO_PLAYER)
                seen[events.items[i].player][events.items[i].kind]++;
    }
}

static void stand(Course *course, int ticks)
{
    play(course, (Command[PLAYERS_MAX]){0}, ticks);
}

static void give(Course *course, int player, Command command, int ticks)
{
    Command commands[PLAYERS_MAX] = {0};
    commands[player] = command;
    play(course, commands, ticks);
}

static void press(Course *course, int player, Button button)
{
    give(course, player, (Command){.pressed = BUTTON_BIT(button)}, 1);
}

/* The second player stands in column `col` of the start's row. */
static Yard *open_for_two(const char *map, int col)
{
    Yard *const yard = yard_open(map, true);
    memset(seen, 0, sizeof seen);
    ck_assert(course_join(&yard->course, FRESH));
    course_drop_in(&yard->course, 1, (Spot){col, yard->level.start.row});
    stand(&yard->course, 40);
    return yard;
}

TEST(each_has_its_own_keys_totals_and_events)
{
    Course *const course = &open_for_two("@...*..D\n########\n", 2)->course;
    press(course, 1, BUTTON_JUMP);
    stand(course, 60);
    give(course, 1, (Command){.dir = 1, .pace = FULL_PACE}, 90);
    ck_assert(course->state == COURSE_CLEARED && course->players[0].hero.body.pos.x == 0.5);
    ck_assert(course->players[0].totals.score == 0 && course->players[1].totals.stars == 1);
    ck_assert(seen[1][EVENT_JUMPED] == 1 && seen[1][EVENT_STAR] == 1 &&
              seen[1][EVENT_CLEARED] == 1);
    ck_assert(seen[0][EVENT_JUMPED] == 0 && seen[0][EVENT_STAR] == 0);
}

TEST(things_wake_near_any_player_and_outlast_another_going_back)
{
    Buffer map = {0};
    buffer_printf(&map, "@.o%*sA.D\n", 100, "");
    for (int col = 0; col < 106; col++)
        buffer_printf(&map, "#");
    Yard *const yard = open_for_two(map.bytes, 102);
    ck_assert_int_eq(yard->course.actor_count, 2);
    press(&yard->course, 1, BUTTON_CARRY);
    course_go_back(&yard->course, 0);
    stand(&yard->course, 30);
    ck_assert(yard_actor(yard, THING_APPLIANCE)->pos.x == 102.5);
    buffer_free(&map);
}

TEST_EACH(a_fly_darts_at_the_nearest, 2)
{
    Yard *const yard =
        open_for_two("......a......\n.............\n@...........D\n#############\n", 10);
    Actor *const fly = yard_actor(yard, THING_FLY);
    fly->fly.pos = fly->fly.goal = (Vec){_i ? 6.5 : 4.5, 0.5};
    fly->timer = fly->stun = 0;
    stand(&yard->course, 1);
    ck_assert(fly->winding_up && fly->fly.goal.x == yard->course.players[_i].hero.body.pos.x);
}

TEST(an_appliance_has_one_carrier_and_falls_from_one_who_is_out)
{
    Yard *const yard = open_for_two("@A.....D\n########\n", 2);
    Course *const course = &yard->course;
    const int id = yard_actor(yard, THING_APPLIANCE)->id;
    const Command carry = {.pressed = BUTTON_BIT(BUTTON_CARRY)};
    play(course, (Command[]){carry, carry}, 1);
    give(course, 1, command_of_tap((Tap){.target = id}), 1);
    ck_assert(course->players[0].carried == id && course->players[1].carried == NOTHING);
    ck_assert_int_eq(seen[1][EVENT_OUT_OF_REACH], 2);

    course->players[0].totals.hearts = 0;
    stand(course, 60);
    press(course, 1, BUTTON_CARRY);
    ck_assert(course->players[0].carried == NOTHING && course->players[1].carried == id);
}

TEST(one_holds_the_switch_for_another)
{
    Course *const course = &open_for_two("....|..\n....|..\n@._.|.D\n#######\n", 2)->course;
    give(course, 0, (Command){.dir = 1, .pace = FULL_PACE}, 90);
    ck_assert_int_eq(seen[0][EVENT_CLEARED], 1);
}

TEST(the_course_is_lost_with_the_last_player)
{
    Course *const course = &open_for_two("@..............D\n########.......#\n", 2)->course;
    const Command run = {.dir = 1, .pace = FULL_PACE};
    give(course, 0, run, 900);
    ck_assert(course->players[0].out && course->state == COURSE_RUNNING);
    ck_assert(seen[0][EVENT_HURT] == HEARTS_MAX && seen[1][EVENT_HURT] == 0);
    course->players[1].hero.body.pos.x = 9; /* past the fallen one, whom a touch would relight */
    course->players[1].totals.hearts = 1;
    give(course, 1, run, 900);
    ck_assert_int_eq(course->state, COURSE_LOST);
}

static Command random_command(Rng *rng, const Course *course, int dir)
{
    static const Button buttons[] = {BUTTON_JUMP, BUTTON_JUMP, BUTTON_SWAT, BUTTON_CARRY};
    Command command = {0};
    if (course->actor_count > 0 && rng_below(rng, 60) == 0)
        command =
            command_of_tap((Tap){.target = course->actors[rng_below(rng, course->actor_count)].id});
    command.dir = dir;
    command.pace = FULL_PACE;
    command.held = JUMP_BITS;
    if (rng_below(rng, 10) == 0)
        command.pressed = BUTTON_BIT(buttons[rng_below(rng, COUNT_OF(buttons))]);
    return command;
}

static void require_sound(const Course *course)
{
    int stars = 0, hearts = 0;
    for (int i = 0; i < course->player_count; i++) {
        const Player *const player = &course->players[i];
        stars += player->totals.stars;
        hearts += player->totals.hearts;
        REQUIRE(!player->out || (player->totals.hearts == 0 && player->carried == NOTHING));
        for (int other = 0; other < i; other++)
            REQUIRE(player->carried == NOTHING ||
                    player->carried != course->players[other].carried);
    }
    REQUIRE(stars == course_stars_found(course));
    REQUIRE((hearts == 0) == (course->state == COURSE_LOST));
}

static void start_with(Course *course, const Course *like, int players)
{
    course_start(course, like->level, like->physics, NORMAL, 1, FRESH);
    while (course->player_count < players)
        course_join(course, FRESH);
}

static bool are_alike(const Course *a, const Course *b)
{
    Buffer first = {0}, second = {0};
    snapshot_write(a, &first);
    snapshot_write(b, &second);
    const bool alike = strcmp(first.bytes, second.bytes) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

/* The twin is saved and restored again and again, and must never differ. */
TEST_EACH(two_to_four_at_random_keep_the_rules_and_can_be_saved, 36)
{
    static Course course, twin;
    const Assets files = assets_under("levels/");
    const Asset *const file = &files.items[_i / 3 % files.count];
    const int players = 2 + _i % 3;
    Rng rng = SEEDED();
    Level level;
    Problem problem;
    ck_assert(level_read(&level, file->name, file->bytes, &problem));
    start_with(&course, &yard_open_level(&level)->course, players);
    for (int i = 1; i < players; i++)
        course_drop_in(&course, i, level.things[rng_below(&rng, level.thing_count)].tile);
    twin = course;

    int dirs[PLAYERS_MAX] = {0}, points[PLAYERS_MAX] = {0};
    for (int tick = 1; tick <= 1500; tick++) {
        Command commands[PLAYERS_MAX];
        for (int i = 0; i < players; i++) {
            if (rng_below(&rng, 30) == 0)
                dirs[i] = min_int(rng_below(&rng, 4) - 1, 1);
            commands[i] = random_command(&rng, &course, dirs[i]);
        }
        Events events = {0};
        course_step(&course, commands, &events);
        course_step(&twin, commands, &(Events){0});
        require_sound(&course);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            REQUIRE(event->player < players && (event->player >= 0 || event->points == 0));
            if (event->points > 0)
                points[event->player] += event->points;
        }
        if (tick % 100 != 0)
            continue;
        Buffer saved = {0};
        REQUIRE(are_alike(&course, &twin));
        snapshot_write(&course, &saved);
        start_with(&twin, &course, players);
        REQUIRE(snapshot_apply(&twin, buffer_span(&saved)));
        buffer_free(&saved);
    }
    for (int i = 0; i < players; i++) { /* the way that a lantern brings it earns nothing */
        const int for_distance = course.players[i].totals.score - points[i];
        ck_assert(for_distance >= 0 &&
                  for_distance <= course.players[i].furthest - level.start.col);
    }
}

/* The rules of swat. */
#include <ctype.h>

#include "modes/swat/swat.h"
#include "support/game.h"
#include "support/test.h"

TEST(scores_one_and_a_falling_fly_neither_scores_nor_spawns)
{
    const Swat *const swat = game_start("swat", HARD, true);
    game_tap(0, 0);
    ck_assert(swat->swatters[0].score == 1 && swat->hatched == 2);
    game_tap(0, 0);
    ck_assert(swat->swatters[0].score == 1 && swat->hatched == 2 && swat->swatters[0].hearts == 1);
}

TEST(on_hard_is_lost_by_one_miss_or_one_fly_of_two_seconds)
{
    game_start("swat", HARD, true);
    game_tap(NO_TARGET, 0);
    ck_assert_int_eq(game_status().phase, PHASE_LOST);
    const Swat *const swat = game_start("swat", HARD, true);
    for (int count = 9; count >= 0; count--, game_idle(12))
        ck_assert_int_eq(pest_countdown(&swat->pests[0], swat->tick), count);
    game_idle(LATE_TAP_TICKS);
    ck_assert_int_eq(game_status().phase, PHASE_PLAYING);
    game_idle(1);
    ck_assert_int_eq(game_status().phase, PHASE_LOST);
}

TEST_EACH(counts_a_late_tap_only_if_it_was_made_in_time, 2)
{
    game_start("swat", HARD, true);
    game_idle(120 + 20);
    game_tap(0, 21 - _i);
    ck_assert_int_eq(game_status().score, !_i);
}

TEST(flies_come_2_percent_sooner_down_to_a_quarter_second_and_seven_alive)
{
    Swat *const swat = game_start("swat", EASY, false);
    game_idle(179);
    ck_assert_int_eq(swat->hatched, 1);
    game_idle(1);
    ck_assert(swat->hatched == 2 && swat->next_hatch == 180 + 176);
    int most = 0, due = swat->next_hatch, shortest_wait = due;
    for (int tick = 0; tick < 160 * TICKS_PER_SECOND; tick++, game_idle(1)) {
        swat->swatters[0].hearts = 5;
        most = max_int(most, swat->count);
        if (swat->next_hatch != due)
            shortest_wait = min_int(shortest_wait, swat->next_hatch - due);
        due = swat->next_hatch;
        for (int i = 0; i < swat->count; i++)
            for (int k = 0; k < i; k++)
                REQUIRE(swat->pests[i].slot != swat->pests[k].slot && swat->pests[i].slot >= 0 &&
                        swat->pests[i].slot < LETTER_SLOTS);
    }
    ck_assert(most == 7 && shortest_wait == TICKS_PER_SECOND / 4);
}

TEST(by_letters_a_wrong_one_misses_and_time_shortens_with_the_score)
{
    Swat *const swat = game_start("swat", NORMAL, false);
    const Pest first = swat->pests[0];
    game_step((Command){.letter_count = 1, .letters = {NO_SLOT}});
    swat->hits = swat->swatters[0].score = 100;
    game_step((Command){.letter_count = 1, .letters = {first.slot}});
    ck_assert(swat->swatters[0].hearts == 2 && swat->swatters[0].score == 101);
    ck_assert_int_lt(swat->pests[1].deadline - swat->pests[1].born, first.deadline - 60);
}

TEST(countdowns_are_part_of_the_target)
{
    Offscreen offscreen;
    game_start("swat", NORMAL, true);
    offscreen_start(&offscreen, 80, 24);
    game_draw(&offscreen);
    ck_assert_int_eq(targets_at(&offscreen.view.targets, canvas_find(&offscreen.canvas, "[9]"))->id,
                     0);
    offscreen_stop(&offscreen);
}

enum { STEADY = TICKS_IN_MS(650), QUICK = TICKS_IN_MS(300) };

static int count_alive(const Swat *swat)
{
    int alive = 0;
    for (int i = 0; i < swat->count; i++)
        alive += swat->pests[i].fly.health > 0;
    return alive;
}

/* One tick of a player who hits the most urgent fly every `period` ticks, and never misses. */
static void play(const Swat *swat, int period)
{
    const Pest *best = NULL;
    for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
        if (pest->fly.health > 0 && swat->tick < pest->deadline &&
            (!best || pest->deadline < best->deadline))
            best = pest;
    if (!best || swat->tick % period != period - 1)
        game_idle(1);
    else if (swat->setup.mouse)
        game_tap(best->id, 0);
    else
        game_step((Command){.letter_count = 1, .letters = {best->slot}});
}

static void play_until(const Swat *swat, int period, int number, SwarmPhase phase)
{
    while (swat->swarm.number != number || swat->swarm.phase != phase) {
        REQUIRE(swat->swatters[0].hearts > 0);
        play(swat, period);
    }
}

/* Makes the first fly one of that kind, in the top left of the yard. */
static Pest *first_fly_as(Swat *swat, FlyKind kind)
{
    swat->pests[0].fly = fly_new(kind, (Vec){4, 3}, rng_stream(1, 0));
    pest_take_habits(&swat->pests[0]);
    return &swat->pests[0];
}

TEST_EACH(a_click_every_650_ms_meets_crowds_and_lulls_and_loses_hearts, 16)
{
    const Difficulty difficulty = _i % 2 ? NORMAL : EASY;
    Swat *const swat = game_start("swat", difficulty, _i / 2 % 2);
    const int end = (difficulty == NORMAL ? 75 : 120) * TICKS_PER_SECOND;
    int looks = 0, crowded = 0;
    swat->rng = rng_stream((uint64_t)_i, 0);
    play_until(swat, STEADY, 1, SWARM_ATTACK);
    for (; swat->swatters[0].hearts > 0 && swat->tick < end; looks++) {
        crowded += count_alive(swat) > 1;
        REQUIRE(count_alive(swat) >= 1 && count_alive(swat) <= SWAT_ALIVE_MAX);
        play(swat, STEADY);
    }
    ck_assert_int_gt(100 * crowded, 55 * looks);
    ck_assert_int_lt(100 * crowded, 85 * looks);
    ck_assert_int_gt(swat->escapes, 0);
    ck_assert_int_gt(swat->tick, 60 * TICKS_PER_SECOND);
}

TEST(fast_clean_play_brings_the_next_swarm_sooner_and_larger)
{
    Swarm after[3];
    int began[3];
    for (int i = 0; i < 3; i++) { /* with a miss, steady, and quick */
        const Swat *const swat = game_start("swat", NORMAL, true);
        const int period = i == 2 ? QUICK : STEADY;
        play_until(swat, period, 1, SWARM_ATTACK);
        began[i] = swat->tick;
        if (i == 0)
            game_tap(NO_TARGET, 0);
        play_until(swat, period, 1, SWARM_LULL);
        after[i] = swat->swarm;
    }
    ck_assert_int_lt(began[2], began[1]);
    ck_assert(after[0].size < after[1].size && after[1].size < after[2].size);
    ck_assert(after[0].length > after[1].length && after[1].length > after[2].length);
}

TEST(swarms_are_announced_and_bring_the_kinds_one_at_a_time)
{
    static const FlyKind order[] = {FLY_HOUSE, FLY_MACHO, FLY_DROOLER, FLY_AGILE, FLY_HUNGRY};
    const Swat *const swat = game_start("swat", NORMAL, true);
    unsigned seen = 0, introduced = 0;
    ck_assert(swat->pests[0].fly.kind == FLY_HOUSE && pest_countdown(&swat->pests[0], 0) == 9);
    for (int number = 1; number <= FLY_KIND_COUNT; number++) {
        play_until(swat, QUICK, number, SWARM_WARNING);
        const Status status = game_status();
        ASSERT_HAS(status.caption, "Swarm of ");
        ck_assert_uint_le(strlen(status.caption), 36);
        ck_assert_int_eq(swat->pests[swat->count - 1].fly.kind, order[number - 1]);
        introduced |= 1U << order[number - 1];
        for (; swat->swarm.phase != SWARM_LULL; play(swat, QUICK)) {
            REQUIRE(swat->swatters[0].hearts > 0);
            for (int i = 0; i < swat->count; i++)
                seen |= 1U << swat->pests[i].fly.kind;
        }
        ck_assert_uint_eq(seen, introduced);
    }
}

TEST(a_macho_fly_takes_two_swats_and_holds_still_for_the_second)
{
    Swat *const swat = game_start("swat", NORMAL, true);
    const Pest *const macho = first_fly_as(swat, FLY_MACHO);
    game_idle(30);
    const Vec place = macho->fly.pos;
    game_tap(0, 0);
    game_idle(STEADY);
    ck_assert(swat->swatters[0].score == 1 && macho->fly.health == 1);
    ck_assert(vec_distance(macho->fly.pos, place) == 0);
    game_tap(0, 0);
    ck_assert(swat->swatters[0].score == 2 && macho->fly.health == 0);
}

TEST(a_late_tap_on_a_macho_fly_leaves_time_for_the_second)
{
    Swat *const swat = game_start("swat", NORMAL, true);
    const Pest *const macho = first_fly_as(swat, FLY_MACHO);
    game_idle(macho->deadline + LATE_TAP_TICKS - 1);
    game_tap(0, LATE_TAP_TICKS);
    game_idle(STEADY);
    game_tap(0, 0);
    ck_assert(swat->swatters[0].score == 2 && swat->swatters[0].hearts == 3);
}

TEST(an_agile_fly_points_before_it_darts_and_its_old_place_is_no_miss)
{
    Offscreen offscreen;
    Swat *const swat = game_start("swat", NORMAL, true);
    const Pest *const agile = first_fly_as(swat, FLY_AGILE);
    offscreen_start(&offscreen, 80, 24);
    while (pest_tell(agile) == 0)
        game_idle(1);
    game_draw(&offscreen);
    const Spot arrow = canvas_find(&offscreen.canvas, ">>");
    game_idle(DART_TELL);
    ck_assert(agile->fly.pos.x == 4);
    game_idle(TICKS_IN_MS(240));
    ck_assert(agile->fly.pos.x > 6);
    game_draw(&offscreen);
    game_tap(targets_at(&offscreen.view.targets, (Spot){arrow.col - 7, arrow.row})->id, 0);
    ck_assert(swat->swatters[0].score == 0 && swat->swatters[0].hearts == 3);
    offscreen_stop(&offscreen);
}

TEST(a_hungry_fly_heads_for_the_food_with_a_shorter_countdown)
{
    Swat *const swat = game_start("swat", NORMAL, true);
    const int usual = swat->pests[0].deadline;
    const Pest *const hungry = first_fly_as(swat, FLY_HUNGRY);
    ck_assert_int_lt(hungry->deadline, usual * 3 / 4);
    while (swat->tick < hungry->deadline) {
        const double before = vec_distance(hungry->fly.pos, SWAT_FOOD);
        game_idle(1);
        REQUIRE(vec_distance(hungry->fly.pos, SWAT_FOOD) < before);
    }
    ck_assert(vec_distance(hungry->fly.pos, SWAT_FOOD) < 1.1);
}

TEST(a_droolers_splat_is_harmless_and_holds_a_fly_until_it_dries)
{
    Offscreen offscreen;
    Swat *const swat = game_start("swat", NORMAL, true);
    const Vec place = vec_add(first_fly_as(swat, FLY_DROOLER)->fly.pos, (Vec){1.5, 0});
    game_tap(0, 0);
    swat->pests[1].fly.pos = place;
    game_idle(2 * TICKS_PER_SECOND);
    const Pest *const held = &swat->pests[0];
    ck_assert(vec_distance(held->fly.pos, place) == 0 && pest_countdown(held, swat->tick) == 9);
    offscreen_start(&offscreen, 80, 24);
    game_draw(&offscreen);
    game_tap(targets_at(&offscreen.view.targets, canvas_find(&offscreen.canvas, "(~~o"))->id, 0);
    ck_assert(swat->swatters[0].score == 1 && swat->swatters[0].hearts == 3);
    game_idle(2 * TICKS_PER_SECOND);
    ck_assert(vec_distance(held->fly.pos, place) > 0 && pest_countdown(held, swat->tick) < 9);
    offscreen_stop(&offscreen);
}

TEST(a_swarm_takes_hearts_no_faster_than_one_in_a_second_and_a_half)
{
    const Swat *const swat = game_start("swat", EASY, true);
    play_until(swat, QUICK, 2, SWARM_ATTACK);
    for (int last = 0; swat->swatters[0].hearts > 0;) {
        for (const int hearts = swat->swatters[0].hearts; swat->swatters[0].hearts == hearts;)
            game_idle(1);
        ck_assert_int_ge(swat->tick - last, TICKS_IN_MS(1500));
        last = swat->tick;
    }
}

TEST(hard_has_no_swarms_habits_or_splats)
{
    const Swat *const swat = game_start("swat", HARD, true);
    while (swat->tick < 60 * TICKS_PER_SECOND) {
        play(swat, QUICK);
        REQUIRE(swat->swatters[0].hearts == 1 && *game_status().caption == '\0' &&
                !swat->splats[0].dry_at);
        for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++)
            REQUIRE(pest->fly.health <= 1 && pest->rest == 0 &&
                    pest->deadline - pest->born == 2 * TICKS_PER_SECOND);
    }
}

TEST_EACH(every_fly_of_a_swarm_shows_its_countdown_and_letter_in_a_small_window, 3)
{
    static const Spot sizes[] = {{40, 14}, {45, 35}, {100, 14}};
    Offscreen offscreen;
    const Swat *const swat = game_start("swat", EASY, false);
    int most = 0;
    offscreen_start(&offscreen, sizes[_i].col, sizes[_i].row);
    for (; swat->tick < 90 * TICKS_PER_SECOND && swat->swatters[0].hearts > 0; play(swat, STEADY)) {
        if (swat->tick % 10 != 0)
            continue;
        game_draw(&offscreen);
        const char *const text = canvas_as_text(&offscreen.canvas);
        for (const Pest *pest = swat->pests; pest < swat->pests + swat->count; pest++) {
            char label[8];
            format_text(label, sizeof label, "[%d] %c", pest_countdown(pest, swat->tick),
                        toupper(offscreen.view.letters[pest->slot]));
            REQUIRE(pest->fly.health == 0 || swat->tick >= pest->deadline || strstr(text, label));
        }
        most = max_int(most, count_alive(swat));
    }
    ck_assert_int_eq(most, SWAT_ALIVE_MAX);
    offscreen_stop(&offscreen);
}

/* The rules of swat. */
#include "modes/swat/swat.h"
#include "support/game.h"
#include "support/test.h"

TEST(scores_one_and_a_falling_fly_neither_scores_nor_spawns)
{
    const Swat *const swat = game_start("swat", HARD, true);
    game_tap(0, 0);
    ck_assert(swat->score == 1 && swat->hatched == 2);
    game_tap(0, 0);
    ck_assert(swat->score == 1 && swat->hatched == 2 && swat->hearts == 1);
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
        swat->hearts = 5;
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
    swat->score = 100;
    game_step((Command){.letter_count = 1, .letters = {first.slot}});
    ck_assert(swat->hearts == 2 && swat->score == 101);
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

/* Which ticks get a frame, and how much of a core a guest gets. */
#include <signal.h>
#include <sys/time.h>

#include "app/cpu_budget.h"
#include "app/frame_history.h"
#include "app/frame_rhythm.h"
#include "base/clock.h"
#include "base/vec.h"
#include "support/test.h"

TEST_EACH(every_step_of_a_steady_hero_is_shown_on_its_own_tick, 40)
{
    Rng rng = SEEDED();
    const double speed = rng_between(&rng, 0.05, 1) * (_i % 2 ? 1 : -1),
                 start = rng_between(&rng, 1000, 1001);
    FrameRhythm rhythm = {.place = start - speed};
    int frames = 0, steps = 0;
    for (int tick = 0; tick < 600; tick++) {
        const double place = start + tick * speed;
        const bool stepped = round_int(place) != round_int(place - speed);
        rhythm.ticks++;
        steps += stepped;
        if (rhythm_ticks_to_go(&rhythm) > 0) {
            REQUIRE(!stepped && rhythm.ticks < 3);
            continue;
        }
        rhythm_note_frame(&rhythm, place, true);
        frames++;
    }
    ck_assert_int_le(frames, max_int(steps, 300) + 1);
}

TEST(with_no_hero_a_change_after_a_still_frame_is_not_put_off)
{
    FrameRhythm rhythm = {0};
    rhythm_note_frame(&rhythm, 0, true);
    ck_assert_int_eq(rhythm_ticks_to_go(&rhythm), 2);
    rhythm_note_frame(&rhythm, 0, false);
    ck_assert_int_eq(rhythm_ticks_to_go(&rhythm), 1);
}

TEST_EACH(a_guest_gets_under_a_fifth_of_a_core_however_the_work_comes, 20)
{
    Rng rng = SEEDED();
    CpuBudget budget = {0};
    double now = 1000, cpu = 0;
    cpu_budget_charge(&budget, now, cpu);
    while (now < 1030) {
        const double work = rng_between(&rng, 0, 0.01 * (_i + 1));
        cpu += work;
        now += work;
        now += cpu_budget_charge(&budget, now, cpu);
    }
    ck_assert(cpu / (now - 1000) > 0.15 && cpu / (now - 1000) < 0.2);
}

TEST(ordinary_play_never_rests)
{
    CpuBudget budget = {0};
    for (int second = 1; second < 100; second++)
        REQUIRE(cpu_budget_charge(&budget, second, second * 0.1) == 0);
}

static void ignore(int signal)
{
    (void)signal;
}

TEST(signals_do_not_cut_a_rest_short)
{
    const double now = clock_now();
    CpuBudget budget = {.at = now - 0.1, .debt = 0.1};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 2000}, {0, 2000}}, NULL);
    cpu_budget_keep(&budget, now);
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    ck_assert(cpu_budget_charge(&budget, clock_now(), budget.cpu) < 1e-6);
}

TEST(a_dead_fly_does_not_take_a_tap_from_a_live_one_that_was_just_there)
{
    static FrameHistory history;
    static Target flies[] = {{5, 5, 3, 1, 5}, {5, 5, 3, 1, 4}};
    for (int spent = 0; spent <= 1; spent++)
        *frame_history_add(&history) =
            (Frame){.camera = {.area = {0, 0, 80, 24}, .scale = {4, 2}},
                    .in_game = {.items = &flies[spent], .count = 1, .spent = spent}};
    frame_history_note_shown(&history, history.latest, 10);
    ck_assert_int_eq(frame_history_tap(&history, TAP_PRESS, (Spot){5, 5}, 10.05, 0).target, 5);
    ck_assert_int_eq(frame_history_tap(&history, TAP_PRESS, (Spot){5, 5}, 10.5, 0).target, 4);
}

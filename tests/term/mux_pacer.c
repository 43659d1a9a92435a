/* The pacer for tmux and screen, on a link that is only arithmetic, so its times
 * can be asserted. */
#include "term/mux_pacer.h"

#include "support/test.h"

typedef struct {
    double rate, round_trip, jitter; /* bytes/s and seconds */
    int expansion;                   /* how many bytes the multiplexer sends for one of ours */
    int lost_percent;                /* of the answers */
} Link;

typedef struct {
    double frames_per_second, worst_queue, longest_gap;
    int stalls, worst_frame_error;
} Measured;

enum { KEPT = 4096, QUESTION_BYTES = 100 };

static MuxPacer pacer;
static double now, link_free;
static struct {
    double due;
    int number;
} answers[KEPT];
static double seen_at[KEPT]; /* when a tap made on each frame would first reach the game */
static int asked, answered, frame;
static Rng rng;
static bool hands_off;

static double carry(Link link, int bytes)
{
    link_free = greater(link_free, now) + bytes / link.rate;
    return link_free + link.round_trip;
}

static void ask(Link link, int number)
{
    if (number == NO_QUESTION)
        return;
    const double due = carry(link, QUESTION_BYTES) + rng_between(&rng, 0, link.jitter);
    if (rng_below(&rng, 100) < link.lost_percent)
        return;
    answers[asked % KEPT].due = greater(due, asked ? answers[(asked - 1) % KEPT].due : 0);
    answers[asked++ % KEPT].number = number;
}

static int frame_error(void)
{
    int seen = frame;
    while (seen > 0 && seen_at[seen % KEPT] > now)
        seen--;
    return abs(mux_pacer_shown(&pacer, now) - seen);
}

/* Wants a frame each tick, of a size that goes with the detail. Measures the second half. */
static Measured play(Link link, double seconds)
{
    static const int bytes[] = {250, 400, 650};
    Measured measured = {0};
    if (frame == 0)
        mux_pacer_start(&pacer, true, now);
    const double end = now + seconds;
    for (double next = now; (now += 0.001) < end;) {
        for (; answered < asked && answers[answered % KEPT].due <= now; answered++)
            mux_pacer_answered(&pacer, now, answers[answered % KEPT].number);
        if (!hands_off)
            mux_pacer_note_input(&pacer, now);
        if (now >= mux_pacer_deadline(&pacer))
            measured.stalls += mux_pacer_time_out(&pacer);
        if (now >= next)
            ask(link, mux_pacer_probe(&pacer, now, frame % 2));
        if (now < next || now < mux_pacer_next_frame(&pacer, now))
            continue;
        if (frame > 1)
            measured.longest_gap = greater(measured.longest_gap, now - next);
        next = greater(next + TICK_SECONDS, now);
        if (end - now < seconds / 2) {
            measured.frames_per_second += 2 / seconds;
            measured.worst_queue = greater(measured.worst_queue, link_free - now);
            measured.worst_frame_error = max_int(measured.worst_frame_error, frame_error());
        }
        const int size =
            frame++ == 0 ? 8000 : bytes[pacer.chooser.detail] + rng_below(&rng, 200) - 100;
        seen_at[frame % KEPT] = carry(link, size * max_int(link.expansion, 1));
        ask(link, mux_pacer_sent_frame(&pacer, now, size, frame));
    }
    return measured;
}

TEST_EACH(a_wide_link_gets_every_frame_and_a_tap_its_own, 3)
{
    const Measured measured = play((Link){.rate = 1e6, .round_trip = 0.15 * _i}, 20);
    ASSERT_NEAR(measured.frames_per_second, 60, 2);
    ck_assert(pacer.chooser.detail == DETAIL_FULL && measured.worst_frame_error <= 1);
}

TEST(jitter_and_lost_answers_cost_neither_the_ornament_nor_a_pause)
{
    const Measured measured = play((Link){1e6, 0.06, 0.035, 1, 5}, 60);
    ck_assert(measured.frames_per_second > 50 && measured.stalls == 0);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST_EACH(a_narrow_link_is_kept_busy_and_its_queue_never_grows, 20)
{
    rng = SEEDED();
    Link link = {.expansion = 1 + _i % 3};
    link.rate = link.expansion * rng_between(&rng, 4000, 20000);
    link.round_trip = rng_between(&rng, 0.02, 0.3);
    const Measured measured = play(link, 120);
    ck_assert_msg(measured.worst_queue < 0.15, "%.3f s queued", measured.worst_queue);
    ck_assert(measured.frames_per_second > 0.7 * link.rate / link.expansion / 650);
    ck_assert_int_eq(measured.stalls, 0);
}

TEST(a_link_that_narrows_is_caught_up_with_and_ornament_returns_with_it)
{
    play((Link){.rate = 1e6, .round_trip = 0.1}, 5);
    const Measured narrow = play((Link){.rate = 8000, .round_trip = 0.1}, 10);
    ck_assert(narrow.worst_queue < 0.15 && narrow.stalls == 0 &&
              pacer.chooser.detail < DETAIL_FULL);
    play((Link){.rate = 1e6, .round_trip = 0.1}, 15);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST_EACH(a_round_trip_that_grows_is_not_taken_for_a_narrow_link, 3)
{
    static const double grown[] = {0.08, 0.15, 0.4};
    play((Link){.rate = 1e6, .round_trip = 0.02}, 5);
    ck_assert(play((Link){.rate = 1e6, .round_trip = grown[_i]}, 40).frames_per_second > 50);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST(when_answers_stop_it_stalls_once_and_asks_no_more_until_a_key)
{
    const Link dead = {.rate = 1e6, .lost_percent = 100};
    play((Link){.rate = 1e6, .round_trip = 0.1}, 5);
    hands_off = true;
    ck_assert_int_eq(play(dead, 3).stalls, 1);
    const int questions = pacer.question_count;
    ck_assert(play(dead, 20).frames_per_second > 10);
    ck_assert_int_eq(pacer.question_count, questions);
    hands_off = false;
    const Measured asking_again = play(dead, 20);
    ck_assert(asking_again.stalls == 0 && asking_again.longest_gap < 0.1);
    ck_assert_int_gt(pacer.question_count, questions);
}

TEST_EACH(with_no_keys_it_asks_nothing_and_the_queue_still_does_not_grow, 20)
{
    rng = SEEDED();
    const Link link = {.rate = rng_between(&rng, 4000, 40000), .round_trip = 0.1};
    play(link, 0.1 + _i / 2.0);
    hands_off = true;
    play(link, 5);
    const int questions = pacer.question_count;
    const Measured measured = play(link, 120);
    ck_assert_msg(measured.worst_queue < 0.15, "%.3f s queued", measured.worst_queue);
    ck_assert_int_eq(pacer.question_count, questions);
}

TEST(with_no_answer_ever_it_plays_within_128_kbit)
{
    const Measured measured = play((Link){.rate = 16000, .lost_percent = 100}, 60);
    ck_assert(measured.frames_per_second > 15 && measured.worst_queue < 0.1 &&
              measured.stalls == 0);
}

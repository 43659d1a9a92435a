/* The pacer on a link that is only arithmetic, so that its times can be asserted. */
#include "term/pacer.h"

#include "support/test.h"
#include "term/link.h"

typedef struct {
    double rate, round_trip, jitter; /* bytes/s and seconds */
} Channel;

typedef struct {
    double frames_per_second, worst_queue;
} Measured;

static Pacer pacer;
static double now, link_free, answers[4096];
static int asked, answered, frame;
static Rng rng;

static void send(Channel link, int bytes)
{
    link_free = greater(link_free, now) + bytes / link.rate;
    const double due = link_free + link.round_trip + rng_between(&rng, 0, link.jitter);
    answers[asked % COUNT_OF(answers)] =
        greater(due, asked ? answers[(asked - 1) % COUNT_OF(answers)] : 0);
    asked++;
    pacer_asked(&pacer, now, bytes, frame);
}

/* Wants a frame each tick, of a size that goes with the detail. Measures the second half. */
static Measured play(Channel link, double seconds)
{
    static const int bytes[] = {150, 220, 330};
    Measured measured = {0};
    if (frame == 0)
        pacer_reset(&pacer, 0);
    const double end = now + seconds;
    for (double next = now; (now += 0.001) < end;) {
        for (; answered < asked && answers[answered % COUNT_OF(answers)] <= now; answered++)
            pacer_answered(&pacer, now);
        if (now < next || now < pacer_next_frame(&pacer, now, false))
            continue;
        next = greater(next + TICK_SECONDS, now);
        frame++;
        if (pacer_wants_probe(&pacer, now))
            send(link, 4);
        if (end - now < seconds / 2) {
            measured.frames_per_second += 2 / seconds;
            measured.worst_queue = greater(measured.worst_queue, link_free - now);
        }
        send(link, bytes[pacer.chooser.detail]);
        pacer_judge_detail(&pacer, now, bytes[pacer.chooser.detail]);
    }
    return measured;
}

TEST(a_long_wide_link_gets_every_frame)
{
    ASSERT_NEAR(play((Channel){1e6, 0.3, 0}, 20).frames_per_second, 60, 1);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
    ASSERT_NEAR(pacer.round_trip, 0.3, 0.005);
}

TEST(jitter_does_not_cost_the_ornament)
{
    ck_assert(play((Channel){1e6, 0.06, 0.03}, 30).frames_per_second > 30);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST_EACH(a_narrow_link_is_kept_full_with_no_queue_however_long, 3)
{
    static const double rates[] = {2000, 4000, 9000};
    const Measured measured = play((Channel){rates[_i], 0.1, 0}, 120);
    ck_assert(measured.worst_queue < 0.05 && measured.frames_per_second > 0.85 * rates[_i] / 330);
}

TEST(ornament_goes_as_the_link_narrows_and_comes_back)
{
    play((Channel){1e6, 0.1, 0}, 5);
    play((Channel){6000, 0.1, 0}, 10);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_LEAN);
    play((Channel){2000, 0.1, 0}, 10);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_BARE);
    play((Channel){1e6, 0.1, 0}, 10);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST(a_link_that_collapses_loses_its_ornament_and_its_queue_within_four_seconds)
{
    play((Channel){1e6, 0.06, 0}, 5);
    play((Channel){2000, 0.06, 0}, 4);
    ck_assert(pacer.chooser.detail == DETAIL_BARE && link_free - now < 0.3);
}

TEST_EACH(one_hiccup_does_not_cost_the_scenery, 3)
{
    const Channel wide = {1e6, 0.06, 0};
    play(wide, 5);
    link_free = now + 0.3 * (_i + 1);
    for (int look = 0; look < 100; look++) {
        play(wide, 0.05);
        ck_assert_int_ne(pacer.chooser.detail, DETAIL_BARE);
    }
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST_EACH(a_round_trip_that_grows_is_not_taken_for_a_narrow_link, 3)
{
    static const double grown[] = {0.07, 0.15, 0.4};
    play((Channel){1e6, 0.02, 0}, 5);
    ck_assert(play((Channel){1e6, grown[_i], 0}, 40).frames_per_second > 50);
    ck_assert_int_eq(pacer.chooser.detail, DETAIL_FULL);
}

TEST(a_first_probe_that_shared_a_packet_is_not_believed)
{
    pacer_reset(&pacer, 0);
    pacer_asked(&pacer, 0, 4, 0);
    ck_assert(pacer_next_frame(&pacer, 0, true) > 0);
    pacer_asked(&pacer, 0.003, 2500, 1);
    pacer_sent_unasked(&pacer, 0.003, 2500, 1);
    ck_assert(pacer_next_frame(&pacer, 0.1, false) > 0.6);
    pacer_answered(&pacer, 0.72);
    pacer_answered(&pacer, 0.72);
    ck_assert(pacer_wants_probe(&pacer, 0.72));
    pacer_asked(&pacer, 0.72, 4, 1);
    pacer_answered(&pacer, 0.82);
    ASSERT_NEAR(pacer.round_trip, 0.1, 1e-9);
}

TEST(overdue_answers_stop_the_frames_and_then_count_as_a_stall)
{
    play((Channel){1e6, 0.1, 0}, 2);
    ASSERT_NEAR(pacer_stall_time(&pacer), now + 1, 0.05);
    ck_assert(pacer_next_frame(&pacer, now + 0.5, true) == HUGE_VAL);
}

TEST(a_steady_link_is_seldom_asked_and_the_frame_shown_is_still_known)
{
    play((Channel){1e6, 0.06, 0}, 2);
    now += 0.1;
    while (pacer.count > 0)
        pacer_answered(&pacer, answers[answered++ % COUNT_OF(answers)]);
    ck_assert(!pacer_wants_question(&pacer, now, 400) && pacer_wants_question(&pacer, now, 2000) &&
              pacer_wants_question(&pacer, now + 0.3, 400));
    pacer_sent_unasked(&pacer, now, 400, frame + 1);
    pacer_asked(&pacer, now + 0.04, 400, frame + 2);
    pacer_sent_unasked(&pacer, now + 0.08, 400, frame + 3);
    ck_assert_int_eq(pacer_shown(&pacer, now + 0.04), frame);
    ck_assert_int_eq(pacer_shown(&pacer, now + 0.06), frame + 1);
    ck_assert_int_eq(pacer_shown(&pacer, now + 0.5), frame + 1);
    pacer_answered(&pacer, now + 0.1);
    ck_assert_int_eq(pacer_shown(&pacer, now + 0.11), frame + 2);
    ck_assert_int_eq(pacer_shown(&pacer, now + 0.15), frame + 3);
}

TEST(after_a_long_delay_no_frame_goes_until_all_are_asked_about_and_answered)
{
    play((Channel){1e6, 0.06, 0}, 2);
    while (pacer.count > 0)
        pacer_answered(&pacer, answers[answered++ % COUNT_OF(answers)]);
    pacer_asked(&pacer, now, 400, frame + 1);
    pacer_sent_unasked(&pacer, now + 0.04, 400, frame + 2);
    ck_assert(!pacer_wants_late_question(&pacer));
    pacer_answered(&pacer, now + 0.5);
    Link link = {.ansi = true, .direct = pacer};
    Buffer out = {0};
    ck_assert(link_next_frame(&link, now + 0.5, true, &out) == HUGE_VAL);
    ck_assert_str_eq(buffer_span(&out).start, "\033[5n");
    buffer_free(&out);
    pacer = link.direct;
    pacer_answered(&pacer, now + 0.56);
    ck_assert(pacer_next_frame(&pacer, now + 0.56, false) <= now + 0.56 &&
              pacer.shown == frame + 2);
}

TEST(just_after_a_stall_leaving_still_waits_for_the_last_answer)
{
    play((Channel){1e6, 0.4, 0}, 3);
    Link link = {.ansi = true, .direct = pacer};
    Buffer out = {0};
    link_time_out(&link, now + 2, &out);
    link_take_input(&link, &(Input){.kind = INPUT_IDENTITY}, now + 2.4);
    ck_assert(link_parting_patience(&link, now + 2.5) > 1);
    buffer_free(&out);
}

TEST(a_tiny_frame_behind_others_is_not_taken_for_a_probe)
{
    play((Channel){1e6, 0.06, 0}, 2);
    while (pacer.count > 0)
        pacer_answered(&pacer, answers[answered++ % COUNT_OF(answers)]);
    pacer_sent_unasked(&pacer, now, 1500, frame);
    pacer_asked(&pacer, now + 0.02, 10, frame);
    pacer_answered(&pacer, now + 0.9);
    ASSERT_NEAR(pacer.round_trip, 0.06, 0.005);
}

TEST(a_link_that_narrows_has_time_to_carry_a_large_chunk)
{
    play((Channel){1e6, 0.06, 0}, 2);
    while (pacer.count > 0)
        pacer_answered(&pacer, answers[answered++ % COUNT_OF(answers)]);
    pacer_sent_unasked(&pacer, now, 1500, frame);
    pacer_asked(&pacer, now, 500, frame);
    pacer_asked(&pacer, now, 1000, frame);
    ck_assert(pacer_stall_time(&pacer) > now + 3000 / 1500.0);
}

TEST(a_terminal_that_never_answers_gets_twenty_frames_a_second_and_never_stalls)
{
    pacer_reset(&pacer, 0);
    pacer_asked(&pacer, 0, 4, 0);
    pacer_sent_unasked(&pacer, 5, 300, 7);
    ASSERT_NEAR(pacer_next_frame(&pacer, 5, false), 5.05, 1e-9);
    ck_assert(pacer_next_frame(&pacer, 5, true) <= 5 + 1e-9 &&
              pacer_stall_time(&pacer) == HUGE_VAL && pacer.shown == 7);
}

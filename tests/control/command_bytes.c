/* Commands as bytes: one encoding for each, short in the usual tick, and nothing else accepted. */
#include "control/command_bytes.h"

#include "control/steering.h"
#include "support/random_play.h"
#include "support/test.h"

static bool taps_equal(const Tap *a, const Tap *b)
{
    return a->kind == b->kind && a->target == b->target && a->on_target.x == b->on_target.x &&
           a->on_target.y == b->on_target.y && a->at.x == b->at.x && a->at.y == b->at.y &&
           a->age == b->age && a->view_span == b->view_span;
}

static bool commands_equal(const Command *a, const Command *b)
{
    for (int i = 0; i < TAPS_MAX; i++)
        if (a->letters[i] != b->letters[i] || !taps_equal(&a->taps[i], &b->taps[i]))
            return false;
    return a->order == b->order && a->lag == b->lag && a->dir == b->dir && a->pace == b->pace &&
           a->guess == b->guess && a->between_repeats == b->between_repeats &&
           a->interrupted == b->interrupted && a->pressed == b->pressed && a->held == b->held &&
           a->letter_count == b->letter_count && a->tap_count == b->tap_count;
}

TEST_EACH(a_command_decodes_to_its_bounded_self_and_no_part_of_it_decodes, 4)
{
    Rng rng = SEEDED();
    for (int round = 0; round < 3000; round++) {
        const Command command =
            round % 2 ? wild_command(&rng) : random_command(&rng, &(Targets){0}, round);
        const Command bounded = command_bounded(&command);
        uint8_t bytes[COMMAND_BYTES_MAX];
        memset(bytes, 0xff, sizeof bytes);
        const int length = command_encode(&command, bytes);
        Command decoded;
        REQUIRE(command_decode(bytes, COMMAND_BYTES_MAX, &decoded) == length);
        for (int part = 0; part < length; part++)
            REQUIRE(command_decode(bytes, part, &decoded) == 0);
        REQUIRE(commands_equal(&decoded, &bounded));
    }
}

/* Valid bytes with a few changed get further into the decoder than pure noise does. */
TEST_EACH(arbitrary_bytes_are_refused_or_are_the_one_encoding_of_a_bounded_command, 4)
{
    enum { ROUNDS = 20000 };
    Rng rng = SEEDED();
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t bytes[COMMAND_BYTES_MAX] = {0}, again[COMMAND_BYTES_MAX];
        Command command = wild_command(&rng);
        const int length = command_encode(&command, bytes);
        for (int changes = round % 2 ? 2 : 4 * length; changes > 0; changes--) {
            const int place = rng_below(&rng, length);
            bytes[place] = (uint8_t)rng_next(&rng);
        }
        const int taken = command_decode(bytes, length, &command);
        if (taken == 0)
            continue;
        const Command bounded = command_bounded(&command);
        REQUIRE(taken <= length && commands_equal(&command, &bounded));
        REQUIRE(command_encode(&command, again) == taken && !memcmp(again, bytes, (size_t)taken));
        accepted++;
    }
    ck_assert(accepted > ROUNDS / 100 && accepted < ROUNDS * 3 / 4);
}

TEST(other_spellings_and_values_out_of_range_are_refused)
{
    static const uint8_t malformed[][8] = {
        {0x03},                   /* both left and right */
        {0x80, 0x00},             /* a padded number */
        {0x22, 0x90, 0x4e},       /* the usual pace, spelled out */
        {0x22, 0x91, 0x4e},       /* faster than a run */
        {0x40, 0xe0, 0x03},       /* 8 s of lag */
        {0x80, 0x02, 0, 0, 0, 0}, /* extras that hold nothing */
        {0x80, 0x02, 8, 0, 0, 0}, /* an unknown order */
        {0x80, 0x80, 0x80, 0x01}, /* an unknown button */
    };
    for (int i = 0; i < COUNT_OF(malformed); i++)
        ck_assert_msg(!command_decode(malformed[i], 8, &(Command){0}), "accepted number %d", i);
}

TEST(the_bytes_do_not_depend_on_the_machine)
{
    static const uint8_t expected[] = {0xe1, 0x22, 0xd0, 0x0f, 5, 0,    0, 0, 2, 0,
                                       14,   1,    0,    0xd8, 4, 0xdf, 3, 6, 40};
    Command command = command_of_tap((Tap){TAP_PRESS, 7, {-1, 0}, {300, -240}, 3, 20});
    command.dir = -1;
    command.pace = 2000;
    command.lag = 5;
    command.pressed = BUTTON_BIT(BUTTON_DOWN);
    command.held = BUTTON_BIT(BUTTON_LEFT);
    uint8_t bytes[COMMAND_BYTES_MAX];
    ck_assert_int_eq(command_encode(&command, bytes), COUNT_OF(expected));
    ck_assert_mem_eq(bytes, expected, sizeof expected);
}

TEST(the_longest_command_fits)
{
    const Tap tap = {TAP_RELEASE, INT32_MAX, {INT32_MIN, INT32_MIN}, {INT32_MIN, INT32_MIN},
                     INT32_MAX,   INT32_MAX};
    const Command command = {.lag = INT32_MAX,
                             .pace = FULL_PACE,
                             .pressed = ~0U,
                             .held = ~0U,
                             .letter_count = TAPS_MAX,
                             .tap_count = TAPS_MAX,
                             .taps = {tap, tap, tap, tap}};
    uint8_t bytes[2 * COMMAND_BYTES_MAX];
    ck_assert_int_le(command_encode(&command, bytes), COMMAND_BYTES_MAX);
}

/* Stands, holds an arrow through the repeat delay and its repeats, and stands again. */
TEST_EACH(standing_and_running_take_three_bytes_a_tick_at_most, 2)
{
    enum { PRESS = 30, FIRST_REPEAT = 60, RELEASE = 200, TICKS = 260 };
    Steering steering = {.has_releases = _i};
    int total = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        Command command = {0};
        uint8_t bytes[COMMAND_BYTES_MAX];
        if (tick == PRESS || (tick >= FIRST_REPEAT && tick < RELEASE && tick % 2 == 0)) {
            steering_press(&steering, BUTTON_RIGHT);
            command.lag = TICKS_IN_MS(300);
        }
        if (tick == RELEASE)
            steering_release(&steering, BUTTON_RIGHT);
        steering_tick(&steering, &command);
        const int length = command_encode(&command, bytes);
        ck_assert_int_le(length, 3);
        total += length;
    }
    ck_assert_int_lt(total, 2 * TICKS);
}

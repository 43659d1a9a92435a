/* A short form of tests/bench/steering.c. The times are the game's, so any machine
 * gets the same. */
#include "support/person.h"

#include <stdio.h>

#include "course/course.h"
#include "support/test.h"

enum { LEVELS = 3 };

static const Keyboard KEYBOARDS[] = {{.delay_ms = 250, .repeats_per_second = 30, .jitter_ms = 30},
                                     {.delay_ms = 660, .repeats_per_second = 12, .jitter_ms = 30}};

TEST_EACH(without_releases_the_lawn_takes_at_most_a_tenth_longer, COUNT_OF(KEYBOARDS))
{
    Keyboard exact = KEYBOARDS[_i];
    exact.has_releases = true;
    const Record with = person_play(exact, 0, 1, 0, LEVELS);
    const Record without = person_play(KEYBOARDS[_i], 0, 1, 0, LEVELS);
    printf("%d ms: %d ticks and %d hearts with releases, %d and %d without\n", exact.delay_ms,
           with.ticks, with.hearts_lost, without.ticks, without.hearts_lost);
    ck_assert(with.levels_won == LEVELS && without.levels_won == LEVELS);
    ck_assert_int_le(without.ticks, with.ticks * 11 / 10);
    ck_assert_int_le(without.hearts_lost, with.hearts_lost);
}

/* The levels of a chapter and its bonus level. */
TEST_EACH(the_quest_is_won_by_taps_alone_and_its_first_chapter_is_gentle, CHAPTERS)
{
    int hearts_lost = 0;
    for (int i = 0; i <= CHAPTER; i++) {
        const int level = i < CHAPTER ? _i * CHAPTER + i : CHAPTERS * CHAPTER + _i;
        const Record record = person_play((Keyboard){.by_touch = true}, 0, 1, level, 1);
        ck_assert_msg(record.levels_won == 1 && record.hearts_lost < HEARTS_MAX,
                      "level %d: %d won, %d hearts lost", level + 1, record.levels_won,
                      record.hearts_lost);
        hearts_lost += i < CHAPTER ? record.hearts_lost : 0;
    }
    printf("chapter %d: %d hearts lost\n", _i + 1, hearts_lost);
    ck_assert(_i > 0 || hearts_lost <= 1);
}

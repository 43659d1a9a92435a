/* The same as phone.c, under mosh. */
#include "lab/phone.h"
#include "lab/player.h"
#include "lab/relay.h"

TEST_EACH(taps_go_through_a_door_and_play_each_short_game, PHONE_COUNT)
{
    static Lab lab;
    SKIP_UNLESS(test_has_program(RELAY_PROGRAMS[RELAY_MOSH]) && test_has_program("script"),
                "mosh or script is not installed");
    write_short_level();
    relay_start(&lab, PHONES[_i], RELAY_MOSH, "--level=short --difficulty=hard --seed=1");
    phone_plays_everything(&lab);
    SEE(&lab, "status 0");
    lab_key(&lab, ENTER_KEY);
    ck_assert(lab_until_exit(&lab));
    lab_stop(&lab);
}

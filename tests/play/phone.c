/* Everything by taps alone, in a phone's windows. */
#include "lab/phone.h"
#include "lab/player.h"

TEST_EACH(taps_go_through_a_door_and_play_each_short_game, PHONE_COUNT)
{
    static Lab lab;
    write_short_level();
    START_GAME(&lab, PHONES[_i], "--level=short", "--difficulty=hard", "--seed=1");
    phone_plays_everything(&lab);
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

/* Each game played to its end on a pty, by taps and by keys. */
#include <ctype.h>

#include "base/clock.h"
#include "lab/player.h"

static Lab lab;

TEST_EACH(from_the_title_through_a_door_with_releases_and_without, 2)
{
    write_short_level();
    START_GAME(&lab, (LabSetup){.kitty = _i}, "--level", "short");
    player_tap(&lab, "p pause");
    player_tap(&lab, "Save and quit");
    SEE(&lab, "Continue");
    ck_assert_int_eq(lab.emulator.kitty_flags, _i ? 31 : 0);
    lab_key(&lab, DOWN_KEY);
    lab_key(&lab, ENTER_KEY);
    player_wins_short_level(&lab);
    SEE(&lab, "1 of 1 stars");
    player_leaves(&lab);
}

static void start_short_game(const char *name, bool mouse)
{
    START_GAME(&lab, PLAIN_TERMINAL, name, "--difficulty", "hard", "--seed", "1",
               mouse ? NULL : "--no-mouse");
    SEE(&lab, "- 3 -");
    if (mouse)
        lab_click(&lab, (Spot){3, 3});
    else
        lab_key(&lab, ENTER_KEY);
    SEE_GONE(&lab, "- \1 -");
}

static void restart_and_leave(bool mouse)
{
    SEE(&lab, "GAME OVER");
    SEE(&lab, "* 1. tester");
    if (mouse)
        player_tap(&lab, "Play again");
    else
        lab_key(&lab, 'r');
    SEE(&lab, "Score 0");
    player_leaves(&lab);
}

TEST_EACH(swat, 2)
{
    Spot label;
    start_short_game("swat", _i);
    for (char score[] = "Score 1"; score[6] <= '3'; score[6]++) {
        SEE(&lab, "[\1]");
        emulator_find(&lab.emulator, "[\1]", &label);
        if (_i)
            lab_click(&lab, label);
        else
            lab_key(&lab, emulator_cell(&lab.emulator, label.col + 4, label.row).glyph);
        SEE(&lab, score);
    }
    restart_and_leave(_i);
}

/* Lets go when the trolley is between those columns. */
static void drop_between(int from, int to, bool mouse)
{
    Spot trolley = {-1, 0};
    const double end = clock_now() + LAB_PATIENCE;
    while (clock_now() < end && (!emulator_find(&lab.emulator, "[o==o]", &trolley) ||
                                 trolley.col < from || trolley.col > to))
        lab_step(&lab, 0.05);
    if (mouse)
        lab_click(&lab, (Spot){3, 10});
    else
        lab_key(&lab, ' ');
}

TEST_EACH(stack, 2)
{
    start_short_game("stack", _i);
    drop_between(33, 39, _i);
    SEE(&lab, "Height 1");
    for (const double end = clock_now() + LAB_PATIENCE;
         !lab_shows(&lab, ".. .. ..") && clock_now() < end; lab_step(&lab, 0.05))
        drop_between(lab_shows(&lab, "<3 <3 ..") ? 0 : 50, lab_shows(&lab, "<3 <3 ..") ? 24 : 80,
                     _i);
    SEE(&lab, "watts");
    restart_and_leave(_i);
}

TEST_EACH(bounce, 2)
{
    Spot shine;
    start_short_game("bounce", _i);
    if (_i) {
        SEE(&lab, "()");
        emulator_find(&lab.emulator, "()", &shine);
        lab_click(&lab, shine);
    }
    SEE(&lab, "Score 1");
    if (!_i)
        HOLD_UNTIL(&lab, LEFT_KEY, "GAME OVER");
    restart_and_leave(_i);
}

TEST_EACH(sandbox, 2)
{
    static const char *const steps[][3] = {{"g gravity", "g", "Gravity on"},
                                           {"+ 100", "+", "Balls 108"},
                                           {NULL, " ", "Balls 109"},
                                           {"c chase", "c", "Chase on"},
                                           {"Tab toasters", "\t", "Toasters 0"},
                                           {NULL, " ", "Toasters 1"},
                                           {"b hitboxes", "b", "++++"},
                                           {"p pause", "q", "PAUSED"},
                                           {"Quit", "q", "Credits"}};
    start_short_game("sandbox", _i);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        /* A tap that lands on a ball takes it instead of adding one, so that may need another. */
        for (const double end = clock_now() + LAB_PATIENCE;
             _i && !steps[i][0] && !lab_shows(&lab, steps[i][2]) && clock_now() < end;
             lab_run(&lab, 0.5))
            lab_click(&lab, (Spot){40, 2});
        if (!_i)
            lab_key(&lab, steps[i][1][0]);
        else if (steps[i][0])
            player_tap(&lab, steps[i][0]);
        SEE(&lab, steps[i][2]);
    }
    player_leaves(&lab);
}

TEST(the_daily_result_is_printed_on_leaving)
{
    START_GAME(&lab, PLAIN_TERMINAL, "--daily");
    SEE(&lab, "Score 0");
    HOLD_UNTIL(&lab, RIGHT_KEY, "Score 2");
    lab_key(&lab, CONTROL_KEY('c'));
    SEE(&lab, "Backyard daily \1\1\1\1-\1\1-\1\1: score \1, stars 0, level 1");
    player_expects_exit(&lab, 0);
    lab_stop(&lab);
}

TEST_EACH(the_bell_rings_only_when_asked_for, 2)
{
    START_GAME(&lab, PLAIN_TERMINAL, "swat", "--difficulty=hard", _i ? "--bell" : NULL);
    SEE(&lab, "GAME OVER");
    ck_assert_int_eq(lab.emulator.bells, _i);
    player_leaves(&lab);
}

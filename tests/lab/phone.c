#include "lab/phone.h"

#include <stdlib.h>

#include "base/clock.h"
#include "lab/player.h"

const LabSetup PHONES[PHONE_COUNT] = {
    {.cols = 40, .rows = 14}, {.cols = 45, .rows = 35}, {.cols = 100, .rows = 14}};

static void touch_text(Lab *lab, const char *text)
{
    Spot spot;
    /* mosh turns the mouse on after it has drawn the first picture. */
    for (const double end = clock_now() + LAB_PATIENCE;
         !lab->emulator.modes[MOUSE_MODE] && clock_now() < end;)
        lab_step(lab, 0.05);
    SEE(lab, text);
    emulator_find(&lab->emulator, text, &spot);
    lab_touch(lab, spot);
}

/* For where any tap will do, but not every one counts. */
static void touch_until(Lab *lab, Spot spot, double period, const char *text)
{
    for (const double end = clock_now() + LAB_PATIENCE; !lab_shows(lab, text) && clock_now() < end;
         lab_run(lab, period))
        lab_touch(lab, spot);
    SEE(lab, text);
}

static void go_through_a_door(Lab *lab)
{
    touch_text(lab, "[PAUSE]");
    touch_text(lab, "Save and quit");
    SEE(lab, "More levels");
    touch_text(lab, "Continue");
    touch_text(lab, "[>]");
    SEE(lab, "Score 4");
    touch_text(lab, "[JUMP]");
    SEE(lab, "LEVEL CLEAR");
    touch_text(lab, "Menu");
}

static void start_game(Lab *lab, const char *title)
{
    SEE(lab, "More levels");
    touch_text(lab, title);
    touch_text(lab, "- \1 -");
    SEE_GONE(lab, "- \1 -");
}

static void leave_score_table(Lab *lab)
{
    SEE(lab, "GAME OVER");
    SEE(lab, "* 1. tester");
    touch_text(lab, "Menu");
}

static void play_swat(Lab *lab)
{
    start_game(lab, "Swat");
    touch_text(lab, "[\1]");
    SEE(lab, "Score 1");
    touch_until(lab, (Spot){0, lab->emulator.rows - 2}, 0.3, "GAME OVER");
    leave_score_table(lab);
}

/* Lets go with the trolley between those distances from the middle, in twelfths of its track. */
static void drop_at(Lab *lab, int least, int most)
{
    const int track = lab->emulator.rows > 20 ? lab->emulator.cols : 22;
    for (const double end = clock_now() + LAB_PATIENCE;
         clock_now() < end && !lab_shows(lab, "GAME OVER"); lab_step(lab, 0.05)) {
        Spot trolley;
        const bool small = emulator_find(&lab->emulator, "[oo]", &trolley);
        if (!small && !emulator_find(&lab->emulator, "[o==o]", &trolley))
            continue;
        const int distance = abs(trolley.col + (small ? 2 : 3) - lab->emulator.cols / 2) * 12;
        if (distance >= least * track && distance <= most * track)
            break;
    }
    lab_touch(lab, (Spot){0, lab->emulator.rows - 2});
}

static void play_stack(Lab *lab)
{
    start_game(lab, "Stack");
    drop_at(lab, 0, 1);
    SEE_GONE(lab, "Score 0");
    for (const double end = clock_now() + 2 * LAB_PATIENCE;
         !lab_shows(lab, "GAME OVER") && clock_now() < end; lab_run(lab, 0.1))
        drop_at(lab, 3, 12);
    leave_score_table(lab);
}

static void play_bounce(Lab *lab)
{
    start_game(lab, "Bounce");
    touch_text(lab, lab->emulator.cols > 40 ? "()" : "@@@");
    SEE(lab, "Score 1");
    leave_score_table(lab);
}

void phone_plays_everything(Lab *lab)
{
    go_through_a_door(lab);
    play_swat(lab);
    play_stack(lab);
    play_bounce(lab);
    SEE(lab, "More levels");
    for (const double end = clock_now() + LAB_PATIENCE;
         !lab_shows(lab, "Quit") && !lab_shows(lab, "v more") && clock_now() < end;)
        lab_step(lab, 0.05);
    if (!lab_shows(lab, "Quit"))
        touch_text(lab, "v more");
    touch_text(lab, "Quit");
}

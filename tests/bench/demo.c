/* The autopilot plays the whole quest on a pty, in real time. */
#include <stdio.h>

#include "base/clock.h"
#include "lab/lab.h"
#include "support/scratch.h"

enum { LAST_LEVEL = 12, LONGEST_SECONDS = 1800 };

int main(void)
{
    Lab lab;
    int level = 0;
    scratch_enter();
    lab_start(&lab, (LabSetup){0}, (const char *[]){game_path(), "--demo", "quest", NULL});
    while (level < LAST_LEVEL && !lab.exited && !lab_shows(&lab, "GAME OVER") &&
           clock_now() < lab.started + LONGEST_SECONDS) {
        /* Seen twice, it is not the remains of a frame that is half replaced. */
        const bool banner = lab_shows(&lab, "LEVEL CLEAR");
        const int before = lab_number_after(&lab, "Level ");
        lab_run(&lab, 0.5);
        if (banner && before > level && lab_shows(&lab, "LEVEL CLEAR") &&
            lab_number_after(&lab, "Level ") > level)
            printf("level %2d cleared after %3.0f s, score %d\n", ++level,
                   clock_now() - lab.started, lab_number_after(&lab, "Score "));
        fflush(stdout);
    }
    if (level < LAST_LEVEL)
        printf("stopped on:\n%s", lab_screen(&lab));
    lab_stop(&lab);
    scratch_leave();
    return level < LAST_LEVEL;
}

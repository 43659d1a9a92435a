#include "term/detail_chooser.h"

/* Seconds. */
static const double TOO_SLOW_FOR[] = {[DETAIL_LEAN] = 0.0576, [DETAIL_FULL] = 0.028};
static const double LONGEST_COUNTED = 0.15; /* caps a one-off full repaint, as for a menu */
static const double LEAST_STAY = 1;         /* at one level */

static const double RECOVERY = 1.5; /* how much wider the link must get for ornament to return */

/* Bytes/s. Below this, frames are so few that averaging them would take many seconds. */
static const double TOO_NARROW = 3000;

enum { FRAMES_AVERAGED = 12 };

void detail_note_frame(DetailChooser *chooser, double now, int bytes, double rate)
{
    chooser->frame_seconds +=
        (lesser(bytes / rate, LONGEST_COUNTED) - chooser->frame_seconds) / FRAMES_AVERAGED;
    if (now - chooser->changed_at < LEAST_STAY)
        return;
    const Detail detail = chooser->detail;
    if (detail < DETAIL_FULL && rate > RECOVERY * chooser->rate_dropped_at[detail])
        chooser->detail++;
    else if (detail > DETAIL_BARE && chooser->frame_seconds > TOO_SLOW_FOR[detail])
        chooser->rate_dropped_at[--chooser->detail] = rate;
    else
        return;
    chooser->changed_at = now;
    chooser->frame_seconds = 0;
}

void detail_note_narrowing(DetailChooser *chooser, double now, double rate)
{
    while (rate < TOO_NARROW && chooser->detail > DETAIL_BARE) {
        chooser->rate_dropped_at[--chooser->detail] = TOO_NARROW;
        chooser->changed_at = now;
    }
}

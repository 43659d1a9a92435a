#include "app/frame_rhythm.h"

#include "base/vec.h"

enum { USUAL_GAP = 2, LONGEST_GAP = 3 };

void rhythm_note_frame(FrameRhythm *rhythm, double place, bool changed)
{
    if (rhythm->ticks > 0)
        rhythm->speed = (place - rhythm->place) / rhythm->ticks;
    rhythm->place = place;
    rhythm->ticks = 0;
    for (rhythm->gap = 1; rhythm->gap <= LONGEST_GAP; rhythm->gap++)
        if (round_int(place + rhythm->gap * rhythm->speed) != round_int(place))
            return;
    rhythm->gap = changed ? USUAL_GAP : 1;
}

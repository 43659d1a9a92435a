#include "base/time_text.h"

#include "base/buffer.h"
#include "base/tick.h"

TimeText time_text(int ticks)
{
    TimeText time;
    const int seconds = ticks / TICKS_PER_SECOND;
    format_text(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    return time;
}

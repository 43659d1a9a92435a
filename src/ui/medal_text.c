#include "ui/medal_text.h"

const char MEDAL_SIGNS[MEDAL_COUNT + 1] = "*>+";

MedalText medal_signs(const LevelInfo *level, LevelRecord record)
{
    MedalText signs = {""};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        signs.text[medal] = (char)(has_medal(level, record, medal) ? MEDAL_SIGNS[medal] : '.');
    return signs;
}

MedalText medal_line(const LevelInfo *level, LevelRecord record, Medal medal)
{
    MedalText line;
    const int sign = has_medal(level, record, medal) ? MEDAL_SIGNS[medal] : ' ';
    if (medal == MEDAL_STARS)
        format_text(line.text, sizeof line.text, "[%c] all stars: %d of %d", sign, record.stars,
                    level->stars);
    else if (medal == MEDAL_PAR)
        format_text(line.text, sizeof line.text, "[%c] under %s: %s", sign,
                    time_text(level->par * TICKS_PER_SECOND).text,
                    record.ticks > 0 ? time_text(record.ticks).text
                    : record.cleared ? "only from the start"
                                     : "no time");
    else
        format_text(line.text, sizeof line.text, "[%c] unhurt", sign);
    return line;
}

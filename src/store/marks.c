#include "store/marks.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "base/vec.h"

MarkName mark_of_level_reached(int level_id)
{
    MarkName name;
    format_text(name.text, sizeof name.text, "reached-%d", level_id);
    return name;
}

MarkName mark_of_record(int level_id, LevelRecord record)
{
    MarkName name;
    format_text(name.text, sizeof name.text, "cleared-%d-%d-%d-%d", level_id, record.stars,
                record.ticks, record.unhurt);
    return name;
}

MarkName mark_of_streak(Streak streak)
{
    MarkName name;
    format_text(name.text, sizeof name.text, "streak-%d-%d", streak.last_day, streak.days);
    return name;
}

/* Whether the name is that word and then that many numbers, each after a dash. */
static bool read_name(const char *name, const char *word, int *numbers, int count)
{
    if (strncmp(name, word, strlen(word)) != 0)
        return false;
    name += strlen(word);
    for (int i = 0; i < count; i++) {
        if (*name++ != '-')
            return false;
        const Span digits = {name, (int)strcspn(name, "-")};
        if (!span_to_int(digits, TEXT_NUMBER_MAX, &numbers[i]))
            return false;
        name += digits.length;
    }
    return *name == '\0';
}

static void improve(LevelRecord *record, int stars, int ticks, bool unhurt)
{
    record->cleared = true;
    record->unhurt |= unhurt;
    record->stars = max_int(record->stars, stars);
    if (ticks > 0 && (record->ticks == 0 || ticks < record->ticks))
        record->ticks = ticks;
}

void marks_add(Marks *marks, const char *name)
{
    int numbers[4];
    Streak *const streak = &marks->streak;
    if (read_name(name, "reached", numbers, 1) && numbers[0] < LEVEL_IDS)
        marks->reached[numbers[0]] = true;
    else if (read_name(name, "cleared", numbers, 4) && numbers[0] < LEVEL_IDS)
        improve(&marks->records[numbers[0]], numbers[1], numbers[2], numbers[3] != 0);
    else if (read_name(name, "streak", numbers, 2) &&
             (numbers[0] > streak->last_day ||
              (numbers[0] == streak->last_day && numbers[1] > streak->days)))
        *streak = (Streak){numbers[0], numbers[1]};
}

int streak_days(Streak streak, int day)
{
    return day <= streak.last_day + 1 ? streak.days : 0;
}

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

MarkName mark_of_record(const Marks *marks, int level_id, LevelRecord record)
{
    MarkName name;
    const bool own = level_id >= FIRST_OWN_ID;
    format_text(name.text, sizeof name.text, "%s-%d-%d-%d-%d", own ? "own" : "cleared",
                own ? marks->own_keys[level_id] : level_id, record.stars, record.ticks,
                record.unhurt);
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
    if (!starts_with(name, word))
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

void marks_set_own_keys(Marks *marks, const int *keys, int count)
{
    for (int i = 0; FIRST_OWN_ID + i < LEVEL_IDS; i++) {
        const int key = i < count ? keys[i] : 0;
        if (marks->own_keys[FIRST_OWN_ID + i] != key)
            marks->records[FIRST_OWN_ID + i] = (LevelRecord){0};
        marks->own_keys[FIRST_OWN_ID + i] = key;
    }
}

void marks_add(Marks *marks, const char *name)
{
    int numbers[4];
    Streak *const streak = &marks->streak;
    const bool own = read_name(name, "own", numbers, 4) && numbers[0] > 0;
    for (int id = FIRST_OWN_ID; own && id < LEVEL_IDS; id++)
        if (marks->own_keys[id] == numbers[0])
            improve(&marks->records[id], numbers[1], numbers[2], numbers[3] != 0);
    if (read_name(name, "reached", numbers, 1) && numbers[0] < FIRST_OWN_ID)
        marks->reached[numbers[0]] = true;
    else if (read_name(name, "cleared", numbers, 4) && numbers[0] < FIRST_OWN_ID)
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

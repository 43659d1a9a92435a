#include "play/medals.h"

static const Mode *mode_with_levels(void)
{
    int index = 0;
    while (!MODES[index]->level_info)
        index++;
    return MODES[index];
}

LevelList level_list(void)
{
    LevelList list = {.mode = mode_with_levels()};
    while (list.count < LEVEL_IDS && list.mode->level_info(list.count, &list.levels[list.count]))
        list.count++;
    return list;
}

bool has_medal(const LevelInfo *level, LevelRecord record, Medal medal)
{
    if (medal == MEDAL_STARS)
        return record.cleared && record.stars >= level->stars;
    return medal == MEDAL_PAR ? record.ticks > 0 && record.ticks < level->par * TICKS_PER_SECOND
                              : record.unhurt;
}

LevelRecord record_of_visit(const LevelStatus *level)
{
    return (LevelRecord){.cleared = true,
                         .unhurt = level->unhurt,
                         .stars = level->stars,
                         .ticks = level->from_start ? level->ticks : 0};
}

int chapter_medals(const LevelList *list, const Marks *marks, int chapter)
{
    int count = 0;
    for (const LevelInfo *level = list->levels; level < list->levels + list->count; level++)
        for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
            count += level->chapter == chapter && level->number > 0 &&
                     has_medal(level, marks->records[level->id], medal);
    return count;
}

int furthest_level(const LevelList *list, const Marks *marks)
{
    int furthest = 0;
    for (int i = 0; i < list->count; i++)
        if (list->levels[i].number > 0 && marks->reached[list->levels[i].id])
            furthest = i;
    return furthest;
}

bool level_is_open(const LevelList *list, const Marks *marks, int level_index)
{
    const LevelInfo *const level = &list->levels[level_index];
    if (level->id >= FIRST_OWN_ID)
        return level_index == 0 || marks->records[level->id - 1].cleared ||
               marks->records[level->id].cleared;
    return level->number > 0 ? level_index <= furthest_level(list, marks)
                             : marks->reached[level->id] ||
                                   chapter_medals(list, marks, level->chapter) >= MEDALS_FOR_BONUS;
}

bool has_earned_flare(const LevelList *list, const Marks *marks)
{
    return list->levels[furthest_level(list, marks)].starts_with_flare;
}

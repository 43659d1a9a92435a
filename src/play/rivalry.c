#include "play/rivalry.h"

#include <string.h>

#include "play/table_title.h"

enum { NEWS_DAYS = 7 };

Defeat latest_defeat(const Scores *scores, const char *name)
{
    Defeat latest = {0};
    char since[DATE_SIZE];
    days_ago(since, NEWS_DAYS);
    for (int i = 0; i < scores->count; i++) {
        const ScoreTable *const table = &scores->tables[i];
        const Score *const own = table_best_of(table, name);
        for (const Score *theirs = table->rows; own && theirs->points > own->points; theirs++)
            if (strcmp(theirs->date, own->date) >= 0 &&
                strcmp(theirs->date, latest.table ? latest.theirs->date : since) > 0 &&
                !table_has_old_rules(table->name))
                latest = (Defeat){table, theirs, own};
    }
    return latest;
}

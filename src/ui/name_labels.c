#include "ui/name_labels.h"

#include <string.h>

#include "base/rng.h"
#include "base/utf8.h"

enum { MARK_COLS = 4 };

/* Attempt 0 has no mark, and each later one has another. */
static void make_label(const char *name, int attempt, char *label)
{
    static const char digits[] = "23456789abcdefghjkmnpqrstuvwxyz"; /* none looks like another */
    char spelling[NAME_SIZE];
    Span shown = span_trimmed(span_of(utf8_to_ascii(span_of(name), spelling, sizeof spelling)));
    shown.length = min_int(shown.length, NAME_LABEL_COLS - (attempt > 0 ? MARK_COLS : 0));
    span_copy(span_trimmed(shown), label, NAME_LABEL_COLS + 1);
    if (attempt == 0)
        return;
    /* Hashed whole, two names that collide would do so at every attempt. */
    Rng rng = {(uint64_t)attempt};
    for (const char *byte = name; *byte; byte++)
        rng.state = hash_bytes(rng.state, byte, 1);
    char *const mark = label + strlen(label);
    mark[0] = '#';
    for (int i = 1; i < MARK_COLS; i++)
        mark[i] = digits[rng_below(&rng, sizeof digits - 1)];
    mark[MARK_COLS] = '\0';
}

static bool is_unreadable(const char *name, const char *label)
{
    return !*label || (strchr(label, '?') && !strchr(name, '?'));
}

static bool needs_another(const TopTen *table, const NameLabels *labels, int row, int attempt)
{
    const char *const name = table->rows[row].name, *const label = labels->rows[row];
    if (strcmp(name, label) == 0)
        return false;
    for (int other = 0; other < table->count; other++)
        if (strcmp(label, labels->rows[other]) == 0 && strcmp(name, table->rows[other].name) != 0)
            return true;
    return attempt == 0 && is_unreadable(name, label);
}

NameLabels name_labels(const TopTen *table)
{
    NameLabels labels = {0};
    int attempts[TABLE_ROWS] = {0};
    for (bool settled = false; !settled;) {
        settled = true;
        for (int row = 0; row < table->count; row++)
            make_label(table->rows[row].name, attempts[row], labels.rows[row]);
        for (int row = 0; row < table->count; row++) {
            if (needs_another(table, &labels, row, attempts[row])) {
                attempts[row]++;
                settled = false;
            }
        }
    }
    return labels;
}

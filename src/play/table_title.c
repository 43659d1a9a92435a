#include "play/table_title.h"

#include <string.h>

#include "modes/mode.h"
#include "store/saved_run.h"

static Span take_game(Span *name)
{
    if (span_starts_with(*name, ROOM_TABLE_PREFIX))
        span_take_word(name);
    return span_take_word(name);
}

bool table_is_of_game(const char *name, const char *game)
{
    Span rest = span_of(name);
    return span_is(take_game(&rest), game);
}

/* A name is the game or "daily", the difficulty or the date, and what else sets it apart. */
static int present_rule_changes(Span name)
{
    const bool together = span_starts_with(name, ROOM_TABLE_PREFIX);
    const Span game = take_game(&name);
    const bool daily = span_is(game, "daily");
    const Mode *const mode =
        together ? room_mode_named(game) : mode_named(daily ? span_of("endless") : game);
    const int difficulty = span_pick(span_take_word(&name), DIFFICULTY_NAMES, DIFFICULTY_COUNT);
    const bool own_level = span_is(span_take_word(&name), "level");
    return !mode || own_level ? 0 : mode->rule_changes[difficulty < 0 ? NORMAL : difficulty];
}

bool table_has_old_rules(const char *name)
{
    Span plain = span_of(name);
    const int changes = table_take_rule_changes(&plain);
    return changes < present_rule_changes(plain);
}

TableTitle table_title(const ScoreTable *table)
{
    const char *const name = table->name, *const digest = strstr(name, " level ");
    Span plain = span_of(name);
    table_take_rule_changes(&plain);
    TableTitle title;
    if (digest && table->title[0])
        plain.length = (int)(digest - name);
    format_text(title.text, sizeof title.text, "%.*s%s%s%s", plain.length, plain.start,
                table->title[0] ? ": " : "", table->title,
                table_has_old_rules(name) ? " (old rules)" : "");
    return title;
}

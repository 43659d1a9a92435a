#include "play/table_title.h"

#include "modes/mode.h"
#include "store/saved_run.h"

/* A name is the game or "daily", then the difficulty or the date, and then what else sets it apart.
 */
static int present_rule_changes(Span name)
{
    const Span game = span_take_word(&name);
    const bool daily = span_is(game, "daily");
    const Mode *const mode = mode_named(daily ? span_of("endless") : game);
    const int difficulty = span_pick(span_take_word(&name), DIFFICULTY_NAMES, DIFFICULTY_COUNT);
    const bool own_level = span_is(span_take_word(&name), "level");
    return !mode || own_level ? 0 : mode->rule_changes[difficulty < 0 ? NORMAL : difficulty];
}

TableTitle table_title(const char *name)
{
    Span plain = span_of(name);
    const int changes = table_take_rule_changes(&plain);
    TableTitle title;
    format_text(title.text, sizeof title.text, "%.*s%s", plain.length, plain.start,
                changes < present_rule_changes(plain) ? " (old rules)" : "");
    return title;
}

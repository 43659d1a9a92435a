#include "app/keeper.h"

#include <string.h>
static const Problem NO_HOME = {"neither HOME nor XDG_STATE_HOME is set"};
static const char CANNOT_SAVE[] = "cannot save";

void keeper_complain(Keeper *keeper, const char *prefix, const Problem *cause)
{
    problem_set(&keeper->trouble, (Place){prefix, 0}, "%s", cause->text);
    keeper->troubles++;
}

static void note_damage(Keeper *keeper, bool damaged, const char *path)
{
    static const Problem damage = {
        "damaged; what can be read is used, and the file is kept aside when next written"};
    if (damaged)
        keeper_complain(keeper, path, &damage);
}

void keeper_refresh_scores(Keeper *keeper)
{
    Problem problem;
    if (scores_load(&keeper->scores, keeper->paths.scores, &problem))
        scores_merge(&keeper->scores, &keeper->unwritten);
    else
        keeper_complain(keeper, CANNOT_SAVE, &problem);
    note_damage(keeper, keeper->scores.damaged, keeper->paths.scores);
}

void keeper_open(Keeper *keeper, const Paths *paths, bool keeps_runs)
{
    Problem problem = NO_HOME;
    *keeper = (Keeper){.paths = *paths, .keeps_runs = keeps_runs};
    keeper_refresh_scores(keeper);
    if (keeps_runs && paths->progress[0] &&
        !progress_load(&keeper->progress, paths->progress, &problem))
        keeper_complain(keeper, CANNOT_SAVE, &problem);
    note_damage(keeper, keeper->progress.damaged, paths->progress);
    if (!paths->scores[0] || !file_can_be_replaced(paths->scores, &problem))
        keeper_complain(keeper, CANNOT_SAVE, &problem);
}

void keeper_close(Keeper *keeper)
{
    scores_free(&keeper->scores);
    scores_free(&keeper->unwritten);
    progress_free(&keeper->progress);
}

int keeper_best(const Keeper *keeper, const char *table)
{
    const ScoreTable *const found = scores_table(&keeper->scores, table);
    return found ? found->rows[0].points : 0;
}

int keeper_record(Keeper *keeper, const char *table, int points, const char *name)
{
    Score score = {.points = points};
    Problem problem = NO_HOME;
    if (points <= 0)
        return TABLE_ROWS;
    today(score.date, false);
    span_copy(span_of(name), score.name, NAME_SIZE);
    scores_add(&keeper->scores, table, &score);
    scores_add(&keeper->unwritten, table, &score);
    if (keeper->paths.scores[0] &&
        scores_record(&keeper->scores, keeper->paths.scores, &keeper->unwritten, &problem))
        scores_free(&keeper->unwritten);
    else
        keeper_complain(keeper, CANNOT_SAVE, &problem);
    /* It went in after its equals, unless they filled the table. */
    const ScoreTable *const after = scores_table(&keeper->scores, table);
    const int row = table_row_for(after, points) - 1;
    return after->rows[row].points == points && strcmp(after->rows[row].name, score.name) == 0
               ? row
               : TABLE_ROWS;
}

static void update_progress(Keeper *keeper, const Update *update)
{
    Problem problem;
    if (!keeper->keeps_runs || !keeper->paths.progress[0])
        progress_apply(&keeper->progress, update);
    else if (!progress_record(&keeper->progress, keeper->paths.progress, update, &problem))
        keeper_complain(keeper, CANNOT_SAVE, &problem);
}

void keeper_drop_run(Keeper *keeper, const Ticket *ticket)
{
    if (keeper->unwritten.count == 0)
        update_progress(keeper, &(Update){.ticket = ticket});
}

void keeper_save_run(Keeper *keeper, const Session *session, bool over)
{
    Buffer facts = {0};
    if (!session->mode->save || session->demo || (over && keeper->unwritten.count > 0))
        return;
    if (!over && keeper->keeps_runs)
        session->mode->save(session->game, &facts);
    const bool drawn_levels = session->mode->level_name && session->ticket.origin != ORIGIN_LEVEL;
    const int reached = session->status.stage + (session->status.phase == PHASE_CLEARED);
    update_progress(keeper,
                    &(Update){&session->ticket, buffer_span(&facts), drawn_levels ? reached : 0});
    buffer_free(&facts);
}

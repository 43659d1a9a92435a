/*
 * Several real processes do random things on one state directory, while they are stopped, killed
 * and refused disk space. Each reports what it was told is on the disk, and that must hold.
 */
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/driver.h"

enum { PROCESSES = 4, REPORTS = 1200, SEEDS = 3, RUNS_MAX = REPORTS + 1000 };

typedef enum { REPORT_STEP, REPORT_PLAYED, REPORT_SAVED, REPORT_ENDED } ReportKind;

typedef struct {
    uint64_t run;
    ReportKind kind;
    int score;
    char table[TABLE_NAME_SIZE];
} Report;

/* What the reports say of one run. */
typedef struct {
    Report first;
    int most_saved, most_played, ended_with, endings;
    bool saved;
} Truth;

static int reports[2];
static Truth truths[RUNS_MAX];
static int truth_count;

static void tell(ReportKind kind, uint64_t run, int score, const char *table)
{
    Report report = {run, kind, score, ""};
    span_copy(span_of(table), report.table, sizeof report.table);
    if (write(reports[1], &report, sizeof report) != sizeof report)
        _exit(1);
}

static void start(Rng *rng, int epoch)
{
    char arguments[64];
    fill_disk(false); /* starting asserts, and Check writes a file at each assertion */
    launch(format_text(arguments, sizeof arguments, "endless --difficulty hard --seed %d",
                       epoch + rng_below(rng, SEEDS)));
    if (app->pages.depth > 0)
        type(rng_below(rng, 3) ? "\r" : "j\r"); /* continue, or a new game */
}

static bool is_playing(void)
{
    return app->play.session.mode && app->play.session.status.phase == PHASE_PLAYING;
}

/* Does one thing to the game in play, and reports what came of it. */
static void act(Rng *rng)
{
    const RunClaim claim = app->play.claim;
    const int choice = rng_below(rng, 10);
    int score = app->play.session.status.score;
    char table[TABLE_NAME_SIZE];
    memcpy(table, app->play.session.table, sizeof table);
    if (choice == 0) {
        type("ry");
    } else if (choice <= 2 || app->pages.depth > 0) {
        type("p"); /* as a stall does, or going on after one */
    } else {
        /* It may be killed at any moment, so what it could reach is told first. */
        tell(REPORT_PLAYED, claim.id, score + 200, table);
        type(rng_below(rng, 2) ? "d" : "d ");
        run_right(2 * rng_below(rng, 15));
        score = app->play.session.status.score;
    }
    run(1);
    if (app->play.saves.failing ||
        (app->play.saves.lost.id == claim.id && app->play.saves.lost.turn == claim.turn))
        return;
    if (app->play.claim.id != claim.id || !is_playing())
        tell(REPORT_ENDED, claim.id, score, table);
    else if (app->play.saves.latest.claim.id == claim.id)
        tell(REPORT_SAVED, claim.id, saved_score(&app->play.saves.latest), table);
}

static pid_t spawn(uint64_t seed, int epoch)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    Rng rng = rng_stream(seed, 0);
    for (start(&rng, epoch);; tell(REPORT_STEP, 0, 0, "")) {
        if (!is_playing() || rng_below(&rng, 12) == 0)
            start(&rng, epoch);
        else
            act(&rng);
        if (rng_below(&rng, 6) == 0)
            fill_disk(rng_below(&rng, 3) == 0);
    }
}

static Truth *truth_of(const Report *report)
{
    for (int i = 0; i < truth_count; i++)
        if (truths[i].first.run == report->run)
            return &truths[i];
    REQUIRE(truth_count < RUNS_MAX);
    truths[truth_count].first = *report;
    return &truths[truth_count++];
}

static bool take_report(int patience_ms)
{
    Report report;
    if (poll(&(struct pollfd){reports[0], POLLIN, 0}, 1, patience_ms) <= 0)
        return false;
    REQUIRE(read(reports[0], &report, sizeof report) == sizeof report);
    if (report.kind == REPORT_STEP)
        return true;
    Truth *const truth = truth_of(&report);
    truth->most_played = max_int(truth->most_played, report.score);
    if (report.kind == REPORT_SAVED) {
        truth->saved = true;
        truth->most_saved = max_int(truth->most_saved, report.score);
    } else if (report.kind == REPORT_ENDED) {
        truth->endings++;
        truth->ended_with = report.score;
    }
    return true;
}

static void end_process(pid_t process)
{
    int status;
    kill(process, SIGKILL);
    ck_assert(waitpid(process, &status, 0) == process && WIFSIGNALED(status) &&
              WTERMSIG(status) == SIGKILL);
}

/* The first is never stopped, so reports keep coming. The seeds move on, so few tables fill up. */
static void let_them_play(Rng *rng)
{
    pid_t processes[PROCESSES];
    for (int i = 0; i < PROCESSES; i++)
        processes[i] = spawn(rng_next(rng), 0);
    for (int count = 0; count < REPORTS; count++) {
        const int which = rng_below(rng, PROCESSES), what = rng_below(rng, 40);
        REQUIRE(take_report(60000));
        if (what == 0) {
            end_process(processes[which]);
            processes[which] = spawn(rng_next(rng), count / 150);
        } else if (what < 4 && which > 0) {
            kill(processes[which], what == 1 ? SIGSTOP : SIGCONT);
        }
    }
    for (int i = 0; i < PROCESSES; i++)
        end_process(processes[i]);
    while (take_report(0))
        continue;
}

static const SavedRun *saved_run_of(const Progress *progress, uint64_t run)
{
    for (int i = 0; i < progress->count; i++)
        if (progress->runs[i].claim.id == run)
            return &progress->runs[i];
    return NULL;
}

static void check_run(const Truth *truth, const Scores *scores, const Progress *progress)
{
    const ScoreTable *const table = scores_table(scores, truth->first.table);
    const SavedRun *const saved = saved_run_of(progress, truth->first.run);
    const TopTen top = table_top_ten(table);
    const int row = top_ten_row_of(&top, truth->first.run);
    const int least = truth->endings > 0 ? truth->ended_with : truth->most_saved;
    ck_assert_int_le(truth->endings, 1);
    ck_assert(!saved || (row == NO_ROW && truth->endings == 0));
    if (saved) {
        ck_assert(saved_score(saved) >= least && saved_score(saved) <= truth->most_played);
    } else if (row != NO_ROW) {
        const int points = top.rows[row].points;
        ck_assert(points >= least && points <= (truth->endings > 0 ? least : truth->most_played));
    } else { /* it ended with no score, or outside the top ten */
        const bool full = table && table->count == TABLE_ROWS;
        ck_assert_int_le(least, full ? table->rows[TABLE_ROWS - 1].points : 0);
    }
}

static int count_rows_of(const Scores *scores, uint64_t run)
{
    int count = 0;
    for (int i = 0; i < scores->count; i++)
        for (int row = 0; row < scores->tables[i].count; row++)
            count += scores->tables[i].rows[row].run == run;
    return count;
}

TEST_EACH(every_run_counts_once_or_can_be_continued, 4)
{
    Rng rng = SEEDED();
    int saved = 0, ended = 0;
    ck_assert_int_eq(pipe(reports), 0);
    let_them_play(&rng);

    launch("");
    ck_assert_str_eq(app->play.saves.trouble.text, "");
    for (const Truth *truth = truths; truth < truths + truth_count; truth++) {
        check_run(truth, &app->play.saves.scores, &app->play.saves.progress);
        ck_assert_int_le(count_rows_of(&app->play.saves.scores, truth->first.run), 1);
        saved += truth->saved;
        ended += truth->endings;
    }
    ck_assert_msg(saved > 10 && ended > 5, "only %d saved and %d ended", saved, ended);
    for (int i = 0; i < app->play.saves.progress.count; i++) {
        SavedRun run = saved_run_copy(&app->play.saves.progress.runs[i]);
        Problem problem;
        ck_assert_int_eq(run_take(app->play.saves.paths, &run, true, &problem), RUN_DONE);
        buffer_free(&run.snapshot);
    }
    leave();
}

/* Does the task that the command line names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/check.h"
#include "app/loop.h"
#include "app/navigation.h"
#include "base/clock.h"
#include "base/memory.h"
#include "play/table_title.h"

static bool print_scores(const Options *options)
{
    Paths paths;
    Scores scores = {0};
    Problem problem;
    paths_find(&paths, NULL, options->state_dir, NULL);
    if (!results_load(&scores, &paths, &problem)) {
        scores_free(&scores);
        problem_print(&problem);
        return false;
    }
    int printed = 0;
    for (int i = 0; i < scores.count; i++) {
        const ScoreTable *const table = &scores.tables[i];
        if (options->mode &&
            !table_is_of_game(table->name, options->daily ? "daily" : options->mode->name))
            continue;
        printf("%s%s\n", printed++ > 0 ? "\n" : "", table_title(table).text);
        const TopTen top = table_top_ten(table);
        for (int row = 0; row < top.count; row++)
            printf("%3d. %7d  %s  %s\n", row + 1, top.rows[row].points, top.rows[row].date,
                   top.rows[row].name);
    }
    if (printed == 0)
        printf("No scores yet.\n");
    if (scores.damaged) {
        problem_set(&problem, (Place){paths.scores, 0}, "damaged; this is what could be read");
        problem_print(&problem);
    }
    scores_free(&scores);
    return true;
}

static void run_on_terminal(App *app, Terminal *terminal)
{
    app->profile.richer_term = terminal->richer_term;
    app_begin(app, terminal->modern,
              (uint64_t)time(NULL) << 32 ^ (uint64_t)(clock_now() * 1e6) ^
                  (uint64_t)getpid() << 20);
    const bool idle = loop_run(app, terminal);
    app_end(app);
    terminal_close(terminal);
    saves_finish(&app->play.saves);
    play_stop_if_taken(&app->play);
    if (terminal->gone)
        return;
    fputs(buffer_span(&app->play.daily_result).start, stdout);
    if (app->farewell.text[0])
        problem_print(&app->farewell);
    if (idle)
        printf("No key for %d seconds, so goodbye.\n", app->options.idle_seconds);
    if (app->play.saves.trouble.text[0] && !app->options.kiosk)
        problem_print(&app->play.saves.trouble);
}

static bool play(const Options *options, Words themes)
{
    App *const app = allocate_zeroed(1, sizeof *app);
    Terminal terminal;
    Problem problem;
    const bool ready = app_open(app, options, themes, &problem) &&
                       terminal_open(&terminal, profile_wants_colour(&app->profile), &problem);
    if (ready)
        run_on_terminal(app, &terminal);
    else
        problem_print(&problem);
    app_close(app);
    free(app);
    return ready;
}

static bool run_task(const Options *options, Words themes)
{
    switch (options->task) {
    case TASK_PLAY:
        return play(options, themes);
    case TASK_CHECK:
        return check_levels(options);
    case TASK_SCORES:
        return print_scores(options);
    case TASK_HELP:
        options_print_help(themes);
        return true;
    case TASK_VERSION:
        return puts(PACKAGE_STRING) != EOF;
    }
    return false;
}

int main(int argc, char **argv)
{
    ThemeNames names;
    Options options;
    Problem problem;
    theme_names(&names);
    const Words themes = {names.names, names.count};
    if (!options_parse(&options, argc, argv, themes, &problem)) {
        problem_print(&problem);
        return EXIT_USAGE;
    }
    const bool done = run_task(&options, themes);
    if (options.task != TASK_PLAY && (fflush(stdout) != 0 || ferror(stdout))) {
        problem_set(&problem, NO_PLACE, "cannot write to standard output");
        problem_print(&problem);
        return EXIT_FAILURE;
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "support/saved_runs.h"

const char TRACK[] = "[map]\n@..*......*......*......*......*......*.....#D\n"
                     "##############################################\n";

int current_score(void)
{
    return app->play.session.status.score;
}

const char *entered_scores(void)
{
    static char text[256];
    Scores scores = {0};
    Paths paths;
    Problem problem;
    paths_find(&paths, NULL, NULL, NULL);
    ck_assert_msg(results_load(&scores, &paths, &problem), "%s", problem.text);
    text[0] = '\0';
    for (int i = 0; i < scores.count; i++)
        for (int row = 0; row < scores.tables[i].count; row++)
            format_text(text + strlen(text), sizeof text - strlen(text), "%d ",
                        scores.tables[i].rows[row].points);
    scores_free(&scores);
    return text;
}

void expect_entered_once(int points)
{
    char expected[16];
    ck_assert_int_gt(points, 0);
    ck_assert_str_eq(entered_scores(), format_text(expected, sizeof expected, "%d ", points));
}

int save_a_run(const char *arguments)
{
    write_file("track", TRACK);
    launch(arguments);
    run_right(80);
    const int points = current_score();
    leave();
    return points;
}

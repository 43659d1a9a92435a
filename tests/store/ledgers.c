/* Scores and progress on disk. The samples are files of each released format: never edit one. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/lock.h"
#include "store/progress.h"
#include "support/test.h"
#include "support/variants.h"

static Scores scores;
static Progress progress;
static Problem problem;

static bool record(const char *table, int points)
{
    Scores one = {0};
    scores_add(&one, table, &(Score){points, "2027-01-03", "me"});
    const bool written = scores_record(&scores, "scores", &one, &problem);
    scores_free(&one);
    return written;
}

static const char *sample(const char *name)
{
    static char text[2048];
    char path[64];
    return format_text(
        text, sizeof text, "%s",
        read_file(source_path(format_text(path, sizeof path, "tests/samples/%s", name))));
}

TEST(format_1_scores_open_whole_and_are_written_back_the_same)
{
    write_file("scores", sample("scores-1"));
    ck_assert(scores_load(&scores, "scores", &problem) && !scores.damaged && scores.count == 2);
    ck_assert_str_eq(scores_table(&scores, "daily 2027-01-02")->rows[0].name, "Zo\xc3\xab O'Hara");
    ck_assert_str_eq(scores_table(&scores, "swat normal")->rows[1].name, "\"quoted\" ; 100%s");
    ck_assert(record("swat normal", 100));
    ASSERT_HAS(read_file("scores"),
               "ABC\"\n100 = \"2027-01-03 me\"\n95 = \"2027-01-01 \"quoted\" ; 100%s\"\n\n[end]\n");
}

TEST(format_1_progress_opens_whole_and_is_written_back_the_same)
{
    write_file("progress", sample("progress-1"));
    ck_assert(progress_record(&progress, "progress", &(Update){.ticket = &(Ticket){.mode = "swat"}},
                              &problem));
    ck_assert(!progress.damaged && progress.levels_reached == 2 && progress.count == 3);
    ck_assert(progress.runs[0].ticket.seed == UINT64_MAX &&
              progress.runs[0].ticket.difficulty == HARD);
    const char *const expected = sample("progress-1");
    ck_assert_str_eq(read_file("progress"), expected);
}

TEST_EACH(scores_survive_an_editor, 6)
{
    write_file("scores", variant_of(sample("scores-1"), _i).start);
    ck_assert(scores_load(&scores, "scores", &problem) && !scores.damaged);
    ck_assert_int_eq(scores_table(&scores, "swat normal")->count, 2);
}

TEST(a_table_keeps_its_ten_best_and_the_earlier_of_equals_first)
{
    for (int i = 0; i < 15; i++)
        scores_add(&scores, "t", &(Score){i * 7 % 15, "2027-01-01", "first"});
    scores_add(&scores, "t", &(Score){14, "2027-01-01", "second"});
    const ScoreTable *const table = scores_table(&scores, "t");
    ck_assert(table->count == 10 && table->rows[9].points == 6 &&
              table_row_for(table, 6) == TABLE_ROWS);
    ck_assert_str_eq(table->rows[1].name, "second");
}

TEST(fifty_games_ending_at_once_lose_no_entry)
{
    int gate[2], status, entries = 0;
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < 50; i++) {
        if (fork() == 0) {
            char byte, table[8];
            close(gate[1]);
            _exit(read(gate[0], &byte, 1) != 0 ||
                  !record(format_text(table, sizeof table, "t%d", i % 5), i + 1));
        }
    }
    close(gate[1]);
    while (wait(&status) > 0)
        ck_assert_int_eq(status, 0);
    ck_assert(scores_load(&scores, "scores", &problem));
    for (int i = 0; i < scores.count; i++)
        entries += scores.tables[i].count;
    ck_assert_int_eq(entries, 50);
}

TEST(a_kill_while_writing_leaves_a_whole_file_and_no_lock)
{
    for (int round = 1; round <= 20; round++) {
        int started[2];
        char byte;
        ck_assert_int_eq(pipe(started), 0);
        const pid_t writer = fork();
        for (int i = 0; writer == 0; i++)
            if (!record("t", round * 100000 + i) || (i == 1 && write(started[1], "", 1) != 1))
                _exit(1);
        close(started[1]);
        ck_assert_int_eq(read(started[0], &byte, 1), 1);
        for (int i = 0; i < round * 3; i++) /* what a reader sees is whole too */
            REQUIRE(scores_load(&scores, "scores", &problem) && !scores.damaged);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        ck_assert(scores_load(&scores, "scores", &problem) && !scores.damaged &&
                  scores.tables[0].rows[0].points > round * 100000);
        close(started[0]);
    }
}

static const char *const DAMAGED[] = {
    "format = 1\n[t]\n5 = \"2027-01-01 kept\"\n\x01\x02 rubbish\n[end]\n",
    "format = 1\n[t]\n5 = \"2027-01-01 kept\"\n4 = \"2027-0",
    "[t]\n5 = \"2027-01-01 kept\"\n[end]\n",
    "format = 1\n[t]\nmany = \"2027-01-01 x\"\n5 = \"2027-01-01 kept\"\n[end]\n",
};

TEST_EACH(a_damaged_file_is_kept_aside_and_what_can_be_read_is_used, COUNT_OF(DAMAGED))
{
    write_file("scores.damaged-1", "earlier");
    write_file("scores", DAMAGED[_i]);
    ck_assert(record("t", 9) && record("t", 1));
    ck_assert_str_eq(read_file("scores.damaged-1"), "earlier");
    ck_assert_str_eq(read_file("scores.damaged-2"), DAMAGED[_i]);
    ck_assert(access("scores.damaged-3", F_OK) != 0 && scores.tables[0].count == 3);
    ck_assert_str_eq(scores.tables[0].rows[1].name, "kept");
}

TEST(a_progress_file_cut_anywhere_is_known_to_be_damaged)
{
    char cut[2048];
    const Span whole = span_of(sample("progress-1"));
    for (int length = 0; length < whole.length - 1; length += 3) {
        span_copy((Span){whole.start, length}, cut, sizeof cut);
        write_file("progress", cut);
        REQUIRE(progress_load(&progress, "progress", &problem) && progress.damaged);
    }
}

TEST(a_file_from_a_newer_version_is_left_alone)
{
    write_file("scores", "format = 2\nwho knows\n");
    ck_assert(!record("t", 9));
    ASSERT_HAS(problem.text, "newer backyard");
    ck_assert_str_eq(read_file("scores"), "format = 2\nwho knows\n");
}

TEST(ending_one_run_does_not_drop_another_games)
{
    const Ticket mine = {.mode = "quest", .seed = 1}, theirs = {.mode = "quest", .seed = 2};
    progress_apply(&progress, &(Update){&theirs, span_of("score = 1\n"), 5});
    progress_apply(&progress, &(Update){&mine, span_of(""), 2});
    ck_assert(progress.count == 1 && progress.levels_reached == 5);
    progress_apply(&progress, &(Update){&theirs, span_of(""), 0});
    ck_assert_int_eq(progress.count, 0);
}

TEST(a_stale_game_overwrites_neither_a_further_run_nor_another)
{
    const Ticket first = {.mode = "quest", .seed = 1}, second = {.mode = "quest", .seed = 2};
    progress_apply(&progress, &(Update){&first, span_of("score = 35\n"), 0});
    progress_apply(&progress, &(Update){&first, span_of("score = 3\n"), 0});
    progress_apply(&progress, &(Update){&second, span_of("score = 1\n"), 0});
    ck_assert(progress.count == 2 && saved_score(&progress.runs[1]) == 35);
}

TEST(a_lock_that_is_never_let_go_is_reported)
{
    int status;
    ck_assert_int_ge(lock_file("scores", &problem), 0);
    if (fork() == 0)
        _exit(record("t", 1) || !strstr(problem.text, "held by another program"));
    ck_assert(wait(&status) > 0 && status == 0);
}

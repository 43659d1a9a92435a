/* Scores on disk. The samples are files of each released format: never edit one. */
#include <grp.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/lock.h"
#include "store/runs.h"
#include "support/test.h"
#include "support/variants.h"

static Scores scores;
static Problem problem;

static const Paths *paths(void)
{
    static Paths found;
    paths_find(&found, NULL, ".", NULL);
    return &found;
}

static bool load(void)
{
    return results_load(&scores, paths(), &problem);
}

static bool record(const char *table, int points)
{
    Result result = {.score = {points, "2027-01-03", "me", (uint64_t)points}};
    span_copy(span_of(table), result.table, sizeof result.table);
    return result_post(paths(), &result, &problem) && results_collect(&scores, paths(), &problem);
}

static const char *sample(const char *name)
{
    static char text[2048];
    char path[64];
    return format_text(
        text, sizeof text, "%s",
        read_file(source_path(format_text(path, sizeof path, "tests/samples/%s", name))));
}

TEST(format_1_scores_open_whole_and_keep_their_rows)
{
    write_file("scores", sample("scores-1"));
    ck_assert(load() && !scores.damaged && scores.count == 2);
    ck_assert_str_eq(scores_table(&scores, "daily 2027-01-02")->rows[0].name, "Zo\xc3\xab O'Hara");
    ck_assert_str_eq(scores_table(&scores, "swat normal")->rows[1].name, "\"quoted\" ; 100%s");
    ck_assert(record("swat normal", 100));
    ASSERT_HAS(
        read_file("scores"),
        "ABC\"\n100 100 = \"2027-01-03 me\"\n95 = \"2027-01-01 \"quoted\" ; 100%s\"\n\n[end]\n");
}

TEST(format_1_progress_opens_whole)
{
    Progress progress = {0};
    write_file("progress", sample("progress-1"));
    ck_assert(runs_load(&progress, paths(), &problem));
    ck_assert(progress.marks.reached[3] && !progress.marks.reached[4] && progress.count == 3);
    ck_assert(progress.runs[0].game_id.seed == UINT64_MAX &&
              progress.runs[0].game_id.difficulty == HARD);
    ASSERT_HAS(sample("progress-1"), progress.runs[0].snapshot.bytes);
    ASSERT_HAS(progress.runs[0].snapshot.bytes, "level = 2\nhearts");
    ASSERT_HAS(progress.runs[0].snapshot.bytes, "taken = 12 2, 20 5\n");
    ck_assert_str_eq(progress.runs[2].game_id.file, "/levels/mine.txt");
    /* The ids are what keeps an ended run from coming back, so they must never change. */
    ck_assert_uint_eq(progress.runs[0].claim.id, 15680743228049721986U);
    progress_free(&progress);
}

TEST_EACH(scores_survive_an_editor, 6)
{
    write_file("scores", variant_of(sample("scores-1"), _i).start);
    ck_assert(load() && !scores.damaged);
    ck_assert_int_eq(scores_table(&scores, "swat normal")->count, 2);
}

TEST(a_table_keeps_the_ten_best_of_each_name_and_the_earlier_of_equals_first)
{
    for (int i = 0; i < 15; i++)
        scores_add(&scores, "t", &(Score){i * 7 % 15, "2027-01-01", "first", 0});
    scores_add(&scores, "t", &(Score){14, "2027-01-01", "second", 0});
    const ScoreTable *const table = scores_table(&scores, "t");
    ck_assert(table->count == 11 && table->rows[10].points == 5);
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
    ck_assert(load());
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
        if (writer == 0)
            for (int i = 0;; i++)
                if (!record("t", round * 100000 + i) || (i == 1 && write(started[1], "", 1) != 1))
                    _exit(1);
        close(started[1]);
        ck_assert_int_eq(read(started[0], &byte, 1), 1);
        for (int i = 0; i < round * 3; i++) /* what a reader sees is whole too */
            REQUIRE(load() && !scores.damaged);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        ck_assert(load() && !scores.damaged && scores.tables[0].rows[0].points > round * 100000);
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
        Progress progress = {0};
        write_file("progress", cut);
        REQUIRE(!runs_load(&progress, paths(), &problem) && strstr(problem.text, "damaged"));
        progress_free(&progress);
    }
}

TEST(a_file_from_a_newer_version_is_left_alone)
{
    write_file("scores", "format = 99\nwho knows\n");
    ck_assert(!record("t", 9));
    ASSERT_HAS(problem.text, "newer backyard");
    ck_assert_str_eq(read_file("scores"), "format = 99\nwho knows\n");
}

TEST(a_lock_that_is_never_released_keeps_no_score_out)
{
    int status;
    ck_assert(record("t", 1));
    const int lock = lock_take("results/.lock");
    if (fork() == 0)
        _exit(!record("t", 2) || scores.tables[0].count != 2);
    ck_assert(wait(&status) > 0 && status == 0);
    ASSERT_LACKS(read_file("scores"), "2 2 =");
    ck_assert(load() && scores.tables[0].count == 2);
    lock_release(lock);
    ck_assert(record("t", 3) && scores.tables[0].count == 3);
    ASSERT_HAS(read_file("scores"), "2 2 =");
}

TEST(a_result_that_is_also_in_the_file_counts_once)
{
    const Result result = {"t", "", {5, "2027-01-03", "me", 5}};
    ck_assert(record("t", 5) && result_post(paths(), &result, &problem));
    ck_assert(load() && scores.tables[0].count == 1);
}

TEST(no_table_is_dropped_from_a_file_of_over_32_mb)
{
    enum { TABLES = 160000 };
    Buffer text = {0};
    buffer_printf(&text, "format = 1\n");
    for (int i = 0; i < TABLES; i++)
        buffer_printf(&text, "[t%06d]\n1 = \"2027-01-01 %0190d\"\n", i, 0);
    buffer_printf(&text, "[end]\n");
    ck_assert_int_gt(text.length, 32 << 20);
    write_file("scores", text.bytes);
    buffer_free(&text);
    ck_assert(record("a", 1) && load() && !scores.damaged);
    ck_assert_int_eq(scores.count, TABLES + 1);
}

static bool play_as(uid_t account, gid_t group)
{
    Progress progress = {0};
    SavedRun run = {.claim = {account, 0}, .game_id = {.mode = "quest"}};
    int lock;
    buffer_printf(&run.snapshot, "score = 1\n");
    umask(account % 2 ? 022 : 077);
    return setgroups(1, &group) == 0 && setgid(account) == 0 && setuid(account) == 0 &&
           run_create(paths(), &run, span_of(""), &lock, &problem) == RUN_DONE &&
           runs_load(&progress, paths(), &problem) && progress.count == 1 &&
           record("t", (int)account);
}

TEST_EACH(whoever_may_write_in_the_directory_keeps_scores_and_runs_of_their_own, 3)
{
    enum { FIRST_ACCOUNT = 60001, GROUP = 60000 };
    static const mode_t modes[] = {02775, 0770, 01777};
    int status;
    SKIP_UNLESS(geteuid() == 0 && chown(".", 0, GROUP) == 0, "only root can act as other accounts");
    chmod(".", modes[_i]);
    for (uid_t account = FIRST_ACCOUNT; account < FIRST_ACCOUNT + 3; account++) {
        if (fork() == 0)
            _exit(!play_as(account, GROUP));
        ck_assert(wait(&status) > 0 && status == 0);
    }
    ck_assert(load() && scores.tables[0].count == 3);
}

TEST(a_directory_that_is_shared_after_its_first_use_keeps_everyones_scores)
{
    enum { ACCOUNT = 60001, GROUP = 60000 };
    int status;
    SKIP_UNLESS(geteuid() == 0 && chown(".", 0, GROUP) == 0, "only root can act as other accounts");
    umask(022);
    chmod(".", 0755);
    ck_assert(record("t", 1));
    chmod(".", 02775);
    if (fork() == 0)
        _exit(!play_as(ACCOUNT, GROUP));
    ck_assert(wait(&status) > 0 && status == 0);
    ck_assert(load() && scores.tables[0].count == 2);
    ck_assert(record("t", 2) && load() && scores.tables[0].count == 3);
    ASSERT_HAS(read_file("scores"), "\n60001 ");
}

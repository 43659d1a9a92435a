#include "support/test.h"

#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "support/supervisor.h"

enum { TESTS_MAX = 64, TIMEOUT_SECONDS = 300 };

typedef struct {
    const TTest *test;
    int index; /* the test's `_i` */
} TestRun;

typedef struct {
    int passed, failed, skipped;
} Totals;

static struct {
    const TTest *test;
    int runs;
} tests[TESTS_MAX];
static int test_count;

void test_register(const TTest *test, int runs)
{
    if (test_count == TESTS_MAX || runs < 1)
        abort();
    tests[test_count].test = test;
    tests[test_count++].runs = runs;
}

/* sshd is in /usr/sbin or, on a machine that has none, where ./bootstrap unpacked it. */
static void extend_path(void)
{
    static bool done;
    if (done)
        return;
    done = true;
    const char *const given = getenv("PATH"), *const source = getenv("BACKYARD_SOURCE");
    Buffer path = {0};
    buffer_printf(&path, "%s:/usr/sbin", given ? given : "/usr/bin:/bin");
    if (source)
        buffer_printf(&path, ":%s/build/sshd/bin", source);
    setenv("PATH", path.bytes, 1);
    buffer_free(&path);
}

bool test_has_program(const char *name)
{
    char command[128];
    extend_path();
    return system(format_text(command, sizeof command, "command -v %s >/dev/null", name)) == 0;
}

void test_needs_program(const char *name)
{
    if (test_has_program(name))
        return;
    printf(SKIPPED_PREFIX "%s is not installed\n", name);
    exit(EXIT_SKIPPED);
}

/* Prints all but a pass, and returns an exit status. */
static int report(TestResult *result, const TestRun *run)
{
    if (tr_rtype(result) == CK_PASS)
        return EXIT_SUCCESS;
    const bool skipped = strncmp(tr_msg(result), SKIPPED_PREFIX, strlen(SKIPPED_PREFIX)) == 0;
    const char *const kind = skipped ? "S" : tr_rtype(result) == CK_FAILURE ? "F" : "E";
    printf("%s:%d:%s:%s:%d: %s%s\n", tr_lfile(result) ? tr_lfile(result) : run->test->file,
           tr_lno(result), kind, run->test->name, run->index,
           tr_rtype(result) == CK_ERROR ? "(after this point) " : "", tr_msg(result));
    return skipped ? EXIT_SKIPPED : EXIT_FAILURE;
}

static int run_with_check(const void *argument)
{
    const TestRun *const run = argument;
    Suite *const suite = suite_create(run->test->file);
    TCase *const only = tcase_create(run->test->name);
    tcase_set_timeout(only, TIMEOUT_SECONDS);
    tcase_add_loop_test(only, run->test, run->index, run->index + 1);
    suite_add_tcase(suite, only);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    TestResult **const results = srunner_results(runner);
    const int status = srunner_ntests_run(runner) == 1 ? report(results[0], run) : EXIT_FAILURE;
    free(results);
    srunner_free(runner);
    return status;
}

/* CK_FORK=no is Check's way to keep the tests in one process, for a debugger. */
static bool may_fork(void)
{
    const char *const setting = getenv("CK_FORK");
    return !setting || strcmp(setting, "no") != 0;
}

static void run_and_clean_up(TestRun run, Totals *totals)
{
    scratch_enter();
    const int status = may_fork() ? supervisor_run(run_with_check, &run) : run_with_check(&run);
    const bool removed = scratch_leave();
    supervisor_exit_if_interrupted();
    if (removed && status == EXIT_SUCCESS)
        totals->passed++;
    else if (removed && status == EXIT_SKIPPED)
        totals->skipped++;
    else
        totals->failed++;
}

/* With an argument, runs only the tests whose names contain it. */
int main(int argc, char **argv)
{
    Totals totals = {0};
    extend_path();
    if (may_fork())
        supervisor_start();
    for (int i = 0; i < test_count; i++)
        if (argc < 2 || strstr(tests[i].test->name, argv[1]))
            for (int index = 0; index < tests[i].runs; index++)
                run_and_clean_up((TestRun){tests[i].test, index}, &totals);

    const int all = totals.passed + totals.failed + totals.skipped;
    printf("%d%%: Checks: %d, Passed: %d, Failed: %d, Skipped: %d\n",
           all > 0 ? 100 * totals.passed / all : 0, all, totals.passed, totals.failed,
           totals.skipped);
    if (totals.failed > 0 || all == 0)
        return EXIT_FAILURE;
    return totals.skipped > 0 ? EXIT_SKIPPED : EXIT_SUCCESS;
}

#include "support/test.h"

#include <stdio.h>
#include <unistd.h>

#include "base/file.h"

enum { TESTS_MAX = 64, EXIT_SKIPPED = 77, TIMEOUT_SECONDS = 300 };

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

void test_needs_program(const char *name)
{
    char command[128];
    if (system(format_text(command, sizeof command,
                           "PATH=$PATH:/usr/sbin; command -v %s >/dev/null", name)) == 0)
        return;
    printf("skipped: %s is not installed\n", name);
    exit(EXIT_SKIPPED);
}

/* With an argument, runs only the tests whose names contain it. */
int main(int argc, char **argv)
{
    Suite *const suite = suite_create(argv[0]);
    TCase *const all = tcase_create("all");
    tcase_add_checked_fixture(all, scratch_enter, scratch_leave);
    tcase_set_timeout(all, TIMEOUT_SECONDS);
    for (int i = 0; i < test_count; i++)
        if (argc < 2 || strstr(tests[i].test->name, argv[1]))
            tcase_add_loop_test(all, tests[i].test, 0, tests[i].runs);
    suite_add_tcase(suite, all);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Check tests that enter themselves in the suite, so that none can be left out. */
#ifndef BACKYARD_TESTS_SUPPORT_TEST_H
#define BACKYARD_TESTS_SUPPORT_TEST_H

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/tick.h"
#include "support/scratch.h"

void test_register(const TTest *test, int runs);

/* Runs `runs` times, with `_i` counting from 0. Each run starts in a scratch directory of its own.
 * However it ends, the runner removes that and ends every process that the run started. */
#define TEST_EACH(name, runs)                                      \
    static const TTest *name;                                      \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        test_register(name, runs);                                 \
    }                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* A random stream for this run of a property test. */
#define SEEDED() rng_stream((uint64_t)_i, __LINE__)

/* For inner loops: unlike ck_assert, it costs nothing when it holds. */
#define REQUIRE(condition)                           \
    do {                                             \
        if (!(condition))                            \
            ck_abort_msg("'%s' failed", #condition); \
    } while (0)

#define ASSERT_HAS(text, part) \
    ck_assert_msg(strstr((text), (part)), "no '%s' in: %.900s", (part), (text))
#define ASSERT_LACKS(text, part) \
    ck_assert_msg(!strstr((text), (part)), "'%s' in: %.900s", (part), (text))
#define ASSERT_NEAR(value, expected, tolerance) ck_assert_double_eq_tol(value, expected, tolerance)

/* The exit status that Automake reports as SKIP. One skipped test gives it to the whole file,
 * unless another fails. */
enum { EXIT_SKIPPED = 77 };

/* Check has no such result, so a skip reaches the runner as a failure with this message. */
#define SKIPPED_PREFIX "skipped: "

/* Ends this test as skipped. The reason is a printf format, in a literal, and its arguments. */
#define SKIP_UNLESS(condition, ...)                   \
    do {                                              \
        if (!(condition))                             \
            ck_abort_msg(SKIPPED_PREFIX __VA_ARGS__); \
    } while (0)

bool test_has_program(const char *name);

/* A program that the whole file needs; without it, the file says that it is skipped. */
void test_needs_program(const char *name);

#define NEEDS_PROGRAM(name)                                    \
    __attribute__((constructor)) static void need_##name(void) \
    {                                                          \
        test_needs_program(#name);                             \
    }

#endif

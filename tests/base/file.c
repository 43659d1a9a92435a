#include "base/file.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

static const char *refusal(const char *path)
{
    static Problem problem;
    Buffer contents = {0};
    ck_assert(!file_read(path, 1, &contents, &problem));
    buffer_free(&contents);
    return problem.text;
}

TEST(what_is_no_small_file_is_refused)
{
    ck_assert_str_eq(refusal("/dev/zero"), "/dev/zero: larger than the limit of 1 MB");
    ASSERT_HAS(refusal("."), "directory");
    ASSERT_HAS(refusal("absent"), "absent: No such file");
}

TEST(a_pipe_without_a_writer_does_not_hang)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert_str_eq(read_file("pipe"), "");
}

TEST(replacing_keeps_a_link_and_the_mode)
{
    Problem problem;
    struct stat status;
    write_file("real", "old");
    ck_assert(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    ck_assert(file_replace("link", span_of("new"), &problem));
    ck_assert_str_eq(read_file("real"), "new");
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(a_full_disk_leaves_the_old_file_and_no_draft)
{
    static char large[20000];
    Problem problem;
    struct rlimit old;
    write_file("d/file", "old");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &old);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof large / 2, old.rlim_max});
    const bool replaced = file_replace("d/file", (Span){large, sizeof large}, &problem);
    setrlimit(RLIMIT_FSIZE, &old);
    ck_assert(!replaced);
    ck_assert_str_eq(read_file("d/file"), "old");
    run_shell("ls d");
    ck_assert_str_eq(read_file("out"), "file\n");
}

TEST(a_place_under_a_file_cannot_be_written)
{
    Problem problem;
    write_file("plain", "");
    ck_assert(file_can_be_replaced("new/deeper/file", &problem));
    ck_assert(!file_can_be_replaced("plain/file", &problem));
}

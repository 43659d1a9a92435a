#include "lab/usage.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"

static double figure_in(const char *path, const char *label)
{
    Buffer text = {0};
    Problem ignored;
    file_read(path, 1, &text, &ignored);
    const char *const found = strstr(buffer_span(&text).start, label);
    const double figure = found ? strtod(found + strlen(label), NULL) : 0;
    buffer_free(&text);
    return figure;
}

/* The sum over all the files of the process that match the pattern. */
static double proc_figure(pid_t pid, const char *files, const char *label)
{
    char pattern[64];
    glob_t found = {0};
    double sum = 0;
    glob(format_text(pattern, sizeof pattern, "/proc/%ld/%s", (long)pid, files), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        sum += figure_in(found.gl_pathv[i], label);
    globfree(&found);
    return sum;
}

Usage usage_of_process(pid_t pid)
{
    return (Usage){.seconds = clock_now(),
                   .cpu_seconds = proc_figure(pid, "task/*/schedstat", "") / 1e9,
                   .wakeups = proc_figure(pid, "task/*/status", "\nvoluntary_ctxt_switches:"),
                   .resident_kb = proc_figure(pid, "status", "VmRSS:"),
                   .private_kb = proc_figure(pid, "status", "RssAnon:")};
}

Usage usage_read(const Lab *lab)
{
    Usage usage = usage_of_process(lab->pid);
    usage.bytes = (double)lab->bytes;
    usage.frames = (double)lab->reads;
    return usage;
}

Usage usage_since(const Lab *lab, Usage before)
{
    const Usage now = usage_read(lab);
    const double seconds = now.seconds - before.seconds;
    return (Usage){seconds,
                   (now.cpu_seconds - before.cpu_seconds) / seconds,
                   (now.bytes - before.bytes) / seconds,
                   (now.frames - before.frames) / seconds,
                   (now.wakeups - before.wakeups) / seconds,
                   now.resident_kb,
                   now.private_kb};
}

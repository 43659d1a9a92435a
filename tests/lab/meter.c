#include "lab/meter.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"

static double proc_figure(pid_t pid, const char *file, const char *label)
{
    char path[64];
    Buffer text = {0};
    Problem ignored;
    file_read(format_text(path, sizeof path, "/proc/%ld/%s", (long)pid, file), 1, &text, &ignored);
    const char *const found = strstr(buffer_span(&text).start, label);
    const double figure = found ? strtod(found + strlen(label), NULL) : 0;
    buffer_free(&text);
    return figure;
}

Meter meter_read(const Lab *lab)
{
    return (Meter){.seconds = clock_now(),
                   .cpu_seconds = proc_figure(lab->pid, "schedstat", "") / 1e9,
                   .bytes = (double)lab->bytes,
                   .frames = (double)lab->reads,
                   .wakeups = proc_figure(lab->pid, "status", "\nvoluntary_ctxt_switches:"),
                   .resident_kb = proc_figure(lab->pid, "status", "VmRSS:")};
}

Meter meter_since(const Lab *lab, Meter before)
{
    const Meter now = meter_read(lab);
    const double seconds = now.seconds - before.seconds;
    return (Meter){seconds,
                   (now.cpu_seconds - before.cpu_seconds) / seconds,
                   (now.bytes - before.bytes) / seconds,
                   (now.frames - before.frames) / seconds,
                   (now.wakeups - before.wakeups) / seconds,
                   now.resident_kb};
}

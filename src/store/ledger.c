#include "store/ledger.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"

static bool next_meaningful(Text *text, Line *line)
{
    while (text_next(text, line))
        if (line->kind != LINE_BLANK && line->kind != LINE_COMMENT)
            return true;
    return false;
}

static bool read_format(Ledger *ledger, Problem *problem)
{
    Text after = ledger->text;
    Line line;
    int format = 0;
    if (next_meaningful(&after, &line) && span_is(line.key, "format") &&
        span_to_int(line.value, INT_MAX, &format))
        ledger->text = after;
    ledger->damaged |= format == 0;
    return format <= LEDGER_FORMAT ||
           FAIL(problem, (Place){ledger->path, 0},
                "written by a newer backyard (format %d), and left alone", format);
}

bool ledger_open(Ledger *ledger, const char *path, Problem *problem)
{
    *ledger = (Ledger){.path = path};
    if (!file_read(path, LEDGER_MEGABYTES, &ledger->bytes, problem)) {
        ledger->missing = ledger->ended = true;
        return errno == ENOENT || errno == ENOTDIR;
    }
    ledger->damaged = !text_open(&ledger->text, path, buffer_span(&ledger->bytes), problem);
    return read_format(ledger, problem);
}

bool ledger_next(Ledger *ledger, Line *line)
{
    while (next_meaningful(&ledger->text, line)) {
        ledger->ended = line->kind == LINE_SECTION && span_is(line->key, "end");
        ledger->damaged |= line->kind == LINE_OTHER;
        if (!ledger->ended && line->kind != LINE_OTHER)
            return true;
    }
    ledger->damaged |= !ledger->ended;
    return false;
}

bool ledger_keep_aside(const char *path, Problem *problem)
{
    char aside[PATH_SIZE + 32];
    int number = 1;
    while (access(format_text(aside, sizeof aside, "%s.damaged-%d", path, number), F_OK) == 0)
        number++;
    /* A second name costs no space, and leaves the file in place should the write then fail. */
    return link(path, aside) == 0 || rename(path, aside) == 0 ||
           file_failure(errno, aside, problem);
}

void ledger_wrap(Span lines, Buffer *out)
{
    buffer_printf(out, "format = %d\n", LEDGER_FORMAT);
    buffer_add(out, lines);
    buffer_add(out, span_of("\n[end]\n"));
}

void ledger_close(Ledger *ledger)
{
    buffer_free(&ledger->bytes);
}

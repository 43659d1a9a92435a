#include "store/state_file.h"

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

static bool read_format(StateFile *state_file, Problem *problem)
{
    Text after = state_file->text;
    Line line;
    int format = 0;
    if (next_meaningful(&after, &line) && span_is(line.key, "format") &&
        span_to_int(line.value, INT_MAX, &format))
        state_file->text = after;
    state_file->damaged |= format == 0;
    return format <= STATE_FORMAT ||
           FAIL(problem, (Place){state_file->path, 0},
                "written by a newer backyard (format %d), and left alone", format);
}

bool state_file_open(StateFile *state_file, const char *path, Problem *problem)
{
    *state_file = (StateFile){.path = path};
    if (!file_read(path, STATE_FILE_MEGABYTES, &state_file->bytes, problem)) {
        state_file->ended = true;
        return errno == ENOENT || errno == ENOTDIR;
    }
    state_file->damaged =
        !text_open(&state_file->text, path, buffer_span(&state_file->bytes), problem);
    return read_format(state_file, problem);
}

bool state_file_next(StateFile *state_file, Line *line)
{
    while (next_meaningful(&state_file->text, line)) {
        state_file->ended = line->kind == LINE_SECTION && span_is(line->key, "end");
        state_file->damaged |= line->kind == LINE_OTHER;
        if (!state_file->ended && line->kind != LINE_OTHER)
            return true;
    }
    state_file->damaged |= !state_file->ended;
    return false;
}

bool state_file_keep_aside(const char *path, Problem *problem)
{
    char aside[PATH_SIZE + 32];
    int number = 1;
    while (access(format_text(aside, sizeof aside, "%s.damaged-%d", path, number), F_OK) == 0)
        number++;
    /* A second name costs no space, and leaves the file in place should the write then fail. */
    return link(path, aside) == 0 || rename(path, aside) == 0 ||
           file_failure(errno, aside, problem);
}

void state_file_wrap(Span lines, Buffer *out)
{
    buffer_printf(out, "format = %d\n", STATE_FORMAT);
    buffer_add(out, lines);
    buffer_add(out, span_of("\n[end]\n"));
}

void state_file_close(StateFile *state_file)
{
    buffer_free(&state_file->bytes);
}

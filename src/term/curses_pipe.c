#include "term/curses_pipe.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/thread.h"

/* Small frames fit in the pipe, and waking for each would cost a fifth of the game's CPU time. If a
 * large one comes unannounced, curses waits for the end of the nap and no longer. */
enum { SMALLEST_PIPE = 4096 /* bytes */, NAP_MS = 500 };

struct CursesPipe {
    FILE *stream;
    int read_end;
    int wake_up[2]; /* a pipe that ends the reader's nap */
    pthread_t reader;
    pthread_mutex_t lock; /* on reading the pipe, and on the buffers */
    Buffer collected, taken;
    int takes; /* since the reader last looked */
};

/* Empties the pipe. False once its other end is closed. */
static bool collect(CursesPipe *output)
{
    char bytes[16384];
    ssize_t got;
    do {
        got = read(output->read_end, bytes, sizeof bytes);
        buffer_add(&output->collected, (Span){bytes, got > 0 ? (int)got : 0});
    } while (got == sizeof bytes);
    return got != 0;
}

/* False if it was cut short by the news of a large frame. Asking for no events still ends it when
 * the pipe is closed. */
static bool nap(const CursesPipe *output)
{
    char rings[64];
    struct pollfd ends[] = {{output->read_end, 0, 0}, {output->wake_up[0], POLLIN, 0}};
    if (poll(ends, 2, NAP_MS) == 0)
        return true;
    while (read(output->wake_up[0], rings, sizeof rings) == sizeof rings)
        continue;
    return false;
}

/* It naps for as long as small frames keep coming, and otherwise waits for the next byte. */
static void *keep_pipe_empty(void *argument)
{
    CursesPipe *const output = argument;
    for (bool open = true, napped = false; open;) {
        if (!napped)
            poll(&(struct pollfd){output->read_end, POLLIN, 0}, 1, -1);
        pthread_mutex_lock(&output->lock);
        open = collect(output);
        const bool small = output->collected.length + output->taken.length < SMALLEST_PIPE;
        const bool idle = napped && output->takes == 0;
        output->takes = 0;
        pthread_mutex_unlock(&output->lock);
        napped = small && !idle && nap(output);
    }
    return NULL;
}

static void release(CursesPipe *output)
{
    close(output->read_end);
    close(output->wake_up[0]);
    close(output->wake_up[1]);
    pthread_mutex_destroy(&output->lock);
    buffer_free(&output->collected);
    buffer_free(&output->taken);
    free(output);
}

CursesPipe *curses_pipe_new(Problem *problem)
{
    int ends[2], wake_up[2];
    if (!pipe_open(ends, problem))
        return NULL;
    if (!pipe_open(wake_up, problem)) {
        close(ends[0]);
        close(ends[1]);
        return NULL;
    }
    fcntl(wake_up[1], F_SETFL, O_NONBLOCK);
    CursesPipe *const output = allocate_zeroed(1, sizeof *output);
    output->read_end = ends[0];
    memcpy(output->wake_up, wake_up, sizeof wake_up);
    output->stream = fdopen(ends[1], "w");
    if (!output->stream)
        abort(); /* out of memory */
    pthread_mutex_init(&output->lock, NULL);
    if (thread_start(&output->reader, keep_pipe_empty, output, problem))
        return output;
    fclose(output->stream);
    release(output);
    return NULL;
}

void curses_pipe_free(CursesPipe *output)
{
    fclose(output->stream);
    pthread_join(output->reader, NULL);
    release(output);
}

FILE *curses_pipe_stream(const CursesPipe *output)
{
    return output->stream;
}

void curses_pipe_expect(CursesPipe *output, int bytes)
{
    if (bytes > SMALLEST_PIPE)
        (void)!write(output->wake_up[1], "", 1);
}

Span curses_pipe_take(CursesPipe *output)
{
    fflush(output->stream);
    pthread_mutex_lock(&output->lock);
    collect(output);
    output->takes++;
    const Buffer spare = output->taken;
    output->taken = output->collected;
    output->collected = (Buffer){spare.bytes, 0, spare.capacity};
    pthread_mutex_unlock(&output->lock);
    return buffer_span(&output->taken);
}

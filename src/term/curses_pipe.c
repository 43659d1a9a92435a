#include "term/curses_pipe.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"

/* Small frames fit in the pipe, and waking for each would cost a tenth of the game's CPU time. */
enum { SMALL_FRAME = 2048 /* bytes */, NAP_MS = 50 };

struct Capture {
    FILE *stream;
    int read_end;
    pthread_t reader;
    pthread_mutex_t lock; /* on reading the pipe, and on the buffers */
    Buffer collected, taken;
};

/* Empties the pipe. False once its other end is closed. */
static bool collect(Capture *capture)
{
    char bytes[16384];
    ssize_t got;
    do {
        got = read(capture->read_end, bytes, sizeof bytes);
        buffer_add(&capture->collected, (Span){bytes, got > 0 ? (int)got : 0});
    } while (got == sizeof bytes);
    return got != 0;
}

static void *keep_pipe_empty(void *argument)
{
    Capture *const capture = argument;
    for (bool open = true; open;) {
        poll(&(struct pollfd){capture->read_end, POLLIN, 0}, 1, -1);
        pthread_mutex_lock(&capture->lock);
        open = collect(capture);
        const bool small = capture->collected.length + capture->taken.length < SMALL_FRAME;
        pthread_mutex_unlock(&capture->lock);
        if (small) /* asking for no events still ends the nap when the pipe is closed */
            poll(&(struct pollfd){capture->read_end, 0, 0}, 1, NAP_MS);
    }
    return NULL;
}

static void release(Capture *capture)
{
    close(capture->read_end);
    pthread_mutex_destroy(&capture->lock);
    buffer_free(&capture->collected);
    buffer_free(&capture->taken);
    free(capture);
}

Capture *capture_new(Problem *problem)
{
    int ends[2];
    if (!pipe_open(ends, problem))
        return NULL;
    Capture *const capture = allocate_zeroed(1, sizeof *capture);
    capture->read_end = ends[0];
    capture->stream = fdopen(ends[1], "w");
    if (!capture->stream)
        abort(); /* out of memory */
    pthread_mutex_init(&capture->lock, NULL);
    if (thread_start(&capture->reader, keep_pipe_empty, capture, problem))
        return capture;
    fclose(capture->stream);
    release(capture);
    return NULL;
}

void capture_free(Capture *capture)
{
    fclose(capture->stream);
    pthread_join(capture->reader, NULL);
    release(capture);
}

FILE *capture_stream(const Capture *capture)
{
    return capture->stream;
}

Span capture_take(Capture *capture)
{
    fflush(capture->stream);
    pthread_mutex_lock(&capture->lock);
    collect(capture);
    const Buffer spare = capture->taken;
    capture->taken = capture->collected;
    capture->collected = (Buffer){spare.bytes, 0, spare.capacity};
    pthread_mutex_unlock(&capture->lock);
    return buffer_span(&capture->taken);
}

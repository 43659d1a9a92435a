/*
 * A file of records that several processes append to and read. The kernel puts their writes in one
 * order, so no process is in charge, and none can hold up another. The last to close it removes it,
 * and the first to open it empties what a crash has left.
 */
#ifndef BACKYARD_ROOM_LOG_H
#define BACKYARD_ROOM_LOG_H

#include "base/file.h"
#include "room/record.h"

enum { LOG_MEGABYTES = 256 };

/* Starts as {0}. */
typedef struct {
    char *path; /* NULL unless it is an open file */
    int fd;
    Buffer bytes; /* that have been read, of which `used` are done with */
    int used;
    long long offset; /* of those in the file */
    bool at_end;      /* the last read got all that there was */
} Log;

bool log_open(Log *log, const char *path, Problem *problem);

/* One to read from memory. It takes the buffer over. */
Log log_of_bytes(Buffer bytes);

void log_close(Log *log);

/* Removes the file unless a process has it open. */
void log_remove_if_unused(const char *path);

/* In one piece, which no other process's records can come between. */
bool log_append(const Log *log, Span records, Problem *problem);

/* False if there is none yet. Its spans are good until the next call. */
bool log_next(Log *log, Record *record);

/* Where the next record is looked for. */
long long log_position(const Log *log);
void log_seek(Log *log, long long position);

/* The bytes that are known to be waiting. */
int log_backlog(const Log *log);

/* Appends the file from there up to its present position. */
void log_copy(const Log *log, long long from, Buffer *out);

#endif

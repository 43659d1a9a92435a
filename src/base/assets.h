/* The files of data/, compiled into the program. */
#ifndef BACKYARD_BASE_ASSETS_H
#define BACKYARD_BASE_ASSETS_H

#include "base/problem.h"

typedef struct {
    const char *name; /* such as "levels/01-back-door.txt" */
    Span bytes;
} Asset;

typedef struct {
    const Asset *items;
    int count;
} Assets;

/* In order of name. build-aux/embed.sh writes it. */
extern const Assets ALL_ASSETS;

/* Those whose names begin with `prefix`. */
Assets assets_under(const char *prefix);

/* Our own files are checked by the tests, so a fault in one is a bug: this prints it and aborts. */
void asset_require(bool well_formed, const Problem *problem);

#endif

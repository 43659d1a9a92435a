/* A clean text file, as people and their editors really save it. */
#ifndef BACKYARD_TESTS_SUPPORT_VARIANTS_H
#define BACKYARD_TESTS_SUPPORT_VARIANTS_H

#include "base/buffer.h"

enum { VARIANT_COUNT = 10 };

/* The clean text ends each line in LF, and writes pairs as "key = value". Good until
 * the next call. */
Span variant_of(const char *clean, int variant);

#endif

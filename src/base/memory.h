/* Allocating, growing and counting arrays. */
#ifndef BACKYARD_BASE_MEMORY_H
#define BACKYARD_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* All abort when memory runs out; the crash handler then gives the terminal back. */
void *allocate_zeroed(int count, size_t size);

/* Not zeroed, so that the part of it that is never used takes no memory. */
void *allocate_scratch(int count, size_t size);

void *resize_array(void *array, int count, size_t size);

/* The array, moved if need be, with room for `needed` items. It doubles, so appending is linear. */
void *make_room(void *array, int *capacity, int needed, size_t size);

#endif

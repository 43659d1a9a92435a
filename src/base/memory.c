#include "base/memory.h"

#include <stdlib.h>

void *allocate_zeroed(int count, size_t size)
{
    void *array = calloc(count > 0 ? (size_t)count : 1, size);
    if (!array)
        abort();
    return array;
}

void *allocate_scratch(int count, size_t size)
{
    return resize_array(NULL, count > 0 ? count : 1, size);
}

void *resize_array(void *array, int count, size_t size)
{
    array = realloc(array, (size_t)count * size);
    if (!array)
        abort();
    return array;
}

void *make_room(void *array, int *capacity, int needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    *capacity = 2 * needed + 8;
    return resize_array(array, *capacity, size);
}

/* A growable byte buffer, and formatted text that cannot overflow. */
#ifndef BACKYARD_BASE_BUFFER_H
#define BACKYARD_BASE_BUFFER_H

#include <stddef.h>

#include "base/span.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Starts as {0}. Once anything is added, a NUL follows the bytes. */
typedef struct {
    char *bytes;
    int length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Span span);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
Span buffer_span(const Buffer *buffer);
void buffer_free(Buffer *buffer);

/* snprintf for text that may be cut short. Returns `out`. */
char *format_text(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);

#endif

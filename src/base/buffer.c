#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Returns where the `length` new bytes go. */
static char *extend(Buffer *buffer, int length)
{
    buffer->bytes = make_room(buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - length;
}

void buffer_add(Buffer *buffer, Span span)
{
    memcpy(extend(buffer, span.length), span.start, (size_t)span.length);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer->bytes ? buffer->bytes : "", buffer->length};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *format_text(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out, size, format, arguments);
    va_end(arguments);
    return out;
}

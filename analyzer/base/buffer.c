#include "analyzer/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t count)
{
    size_t needed = buffer->length + count + 1;
    if (buffer->data == NULL || needed > buffer->capacity) {
        buffer->capacity = MAX(MAX(needed, 128), buffer->capacity * 2);
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    return buffer->data + buffer->length;
}

void buffer_add(Buffer *buffer, Slice text)
{
    if (text.length == 0)
        return;
    memcpy(buffer_reserve(buffer, text.length), text.data, text.length);
    buffer->length += text.length;
}

void buffer_puts(Buffer *buffer, const char *string)
{
    buffer_add(buffer, slice_of(string));
}

void buffer_putc(Buffer *buffer, char c)
{
    *buffer_reserve(buffer, 1) = c;
    buffer->length++;
}

void buffer_repeat(Buffer *buffer, char c, size_t count)
{
    memset(buffer_reserve(buffer, count), c, count);
    buffer->length += count;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t room = 100;;) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer_reserve(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        if (length <= (int)room) {
            buffer->length += (size_t)MAX(length, 0);
            return;
        }
        room = (size_t)length;
    }
}

Slice buffer_slice(const Buffer *buffer)
{
    return (Slice){buffer->data != NULL ? buffer->data : "", buffer->length};
}

const char *buffer_string(Buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return buffer->data;
}

const char *buffer_finish(Buffer *buffer, Arena *arena)
{
    const char *text = slice_copy(arena, buffer_slice(buffer)).data;
    buffer_free(buffer);
    return text;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

/* Text under construction, on the heap. A zeroed Buffer is empty. */
#pragma once

#include "analyzer/base/slice.h"

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

/* Returns where the next `count` bytes may be written; the caller then adds to `length`. */
char *buffer_reserve(Buffer *buffer, size_t count);

void buffer_add(Buffer *buffer, Slice text);
void buffer_puts(Buffer *buffer, const char *string);
void buffer_putc(Buffer *buffer, char c);
void buffer_repeat(Buffer *buffer, char c, size_t count);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

/* Both are valid until the buffer changes. */
Slice buffer_slice(const Buffer *buffer);
const char *buffer_string(Buffer *buffer);

/* Moves the text into an arena, as a string, and frees the buffer. */
const char *buffer_finish(Buffer *buffer, Arena *arena);
void buffer_free(Buffer *buffer);

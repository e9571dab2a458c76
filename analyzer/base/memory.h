/* Heap allocation that cannot fail, and the attributes that the whole library uses. */
#pragma once

#include <stddef.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Like realloc, but ends the process when memory runs out: the library's only print and only exit. */
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t size);

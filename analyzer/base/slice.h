/* Bytes that something else owns. "Caseless" means ASCII letters only. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "analyzer/base/arena.h"

typedef struct {
    const char *data;
    size_t length;
} Slice;

#define SLICE(literal) ((Slice){"" literal, sizeof(literal) - 1})

/* For messages. Text that is too long to read is cut. */
#define SLICE_FMT "%.*s"
#define SLICE_ARG(slice) (int)MIN((slice).length, 300), ((slice).length > 0 ? (slice).data : "")

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

Slice slice_of(const char *string);
Slice slice_between(const char *start, const char *end);

/* What is left after the first `count` bytes. */
Slice slice_drop(Slice slice, size_t count);
Slice slice_trim(Slice slice);

/* Takes from `*rest` up to the first of `separators`, which is dropped, or takes all of it. */
Slice slice_split(Slice *rest, const char *separators);

/* Drops `prefix`, in any letter case, if `*slice` starts with it. */
bool slice_skip_caseless(Slice *slice, const char *prefix);

/* Where `needle` first stands, in any letter case, or NULL. */
const char *slice_find_caseless(Slice slice, const char *needle);

bool slice_equal(Slice a, Slice b);
bool slice_equal_caseless(Slice a, Slice b);
bool slice_is(Slice slice, const char *string);
bool slice_is_caseless(Slice slice, const char *string);
bool slice_ends_with_caseless(Slice slice, const char *suffix);
bool slice_contains(Slice slice, char c);
bool slice_is_ascii(Slice slice);
int slice_compare(Slice a, Slice b);

/* Reads a whole decimal number, with an optional minus sign, that fits 32 bits. */
bool slice_to_int(Slice slice, int *number);

/* The copy is followed by a NUL, so its data is also a string. */
Slice slice_copy(Arena *arena, Slice slice);

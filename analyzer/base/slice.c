#include "analyzer/base/slice.h"

#include <stdint.h>
#include <string.h>

Slice slice_of(const char *string)
{
    return (Slice){string, strlen(string)};
}

Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, (size_t)(end - start)};
}

Slice slice_drop(Slice slice, size_t count)
{
    count = MIN(count, slice.length);
    return count == 0 ? slice : (Slice){slice.data + count, slice.length - count};
}

Slice slice_trim(Slice slice)
{
    while (slice.length > 0 && ascii_is_space(slice.data[slice.length - 1]))
        slice.length--;
    while (slice.length > 0 && ascii_is_space(slice.data[0]))
        slice = slice_drop(slice, 1);
    return slice;
}

Slice slice_split(Slice *rest, const char *separators)
{
    Slice head = *rest;
    for (; *separators != '\0' && head.length > 0; separators++) {
        const char *found = memchr(head.data, *separators, head.length);
        if (found != NULL)
            head = slice_between(head.data, found);
    }
    *rest = slice_drop(*rest, head.length + 1);
    return head;
}

bool slice_skip_caseless(Slice *slice, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length] != '\0'; length++) {
        if (length == slice->length || ascii_lower(slice->data[length]) != ascii_lower(prefix[length]))
            return false;
    }
    *slice = slice_drop(*slice, length);
    return true;
}

const char *slice_find_caseless(Slice slice, const char *needle)
{
    char first = ascii_lower(needle[0]);
    for (size_t i = 0; i < slice.length; i++) {
        if (ascii_lower(slice.data[i]) != first)
            continue;
        Slice rest = slice_drop(slice, i);
        if (slice_skip_caseless(&rest, needle))
            return slice.data + i;
    }
    return NULL;
}

bool slice_equal(Slice a, Slice b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

bool slice_equal_caseless(Slice a, Slice b)
{
    if (a.length != b.length)
        return false;
    if (slice_equal(a, b))
        return true;
    for (size_t i = 0; i < a.length; i++) {
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    }
    return true;
}

bool slice_is(Slice slice, const char *string)
{
    return slice_equal(slice, slice_of(string));
}

bool slice_is_caseless(Slice slice, const char *string)
{
    return slice_skip_caseless(&slice, string) && slice.length == 0;
}

bool slice_ends_with_caseless(Slice slice, const char *suffix)
{
    size_t length = strlen(suffix);
    return slice.length >= length && slice_is_caseless(slice_drop(slice, slice.length - length), suffix);
}

bool slice_contains(Slice slice, char c)
{
    return slice.length > 0 && memchr(slice.data, c, slice.length) != NULL;
}

bool slice_is_ascii(Slice slice)
{
    unsigned char all = 0;
    for (size_t i = 0; i < slice.length; i++)
        all |= (unsigned char)slice.data[i];
    return all < 0x80;
}

int slice_compare(Slice a, Slice b)
{
    size_t shared = MIN(a.length, b.length);
    int order = shared > 0 ? memcmp(a.data, b.data, shared) : 0;
    return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

bool slice_to_int(Slice slice, int *number)
{
    bool negative = slice_skip_caseless(&slice, "-");
    int64_t size = 0;
    for (size_t i = 0; i < slice.length; i++) {
        if (!ascii_is_digit(slice.data[i]))
            return false;
        size = size * 10 + (slice.data[i] - '0');
        if (size > (int64_t)INT32_MAX + negative)
            return false;
    }
    *number = (int)(negative ? -size : size);
    return slice.length > 0;
}

Slice slice_copy(Arena *arena, Slice slice)
{
    char *copy = arena_grow(arena, NULL, 0, slice.length + 1);
    if (slice.length > 0)
        memcpy(copy, slice.data, slice.length);
    copy[slice.length] = '\0';
    return (Slice){copy, slice.length};
}

/* Small help with the English of messages. */
#pragma once

#include <stddef.h>

/* "1 player", "2 players": `printf("%d player%s", count, plural(count))`. */
static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* What stands before item `index` of a list such as "a, b or c"; `last` is " or " or " and ". */
static inline const char *list_separator(size_t index, size_t count, const char *last)
{
    return index == 0 ? "" : index + 1 == count ? last : ", ";
}

/* "Did you mean": finds, among the names offered, the one that a mistyped word is closest to. */
#pragma once

#include "analyzer/base/slice.h"

/* Each search reads every name, so callers stop suggesting after this many misses. */
enum { SUGGESTION_LIMIT = 50 };

typedef struct {
    Slice word;
    Slice name;       /* the best so far; its data is NULL while nothing is near */
    const void *item; /* what was offered with it */
    size_t distance;
    bool tied; /* another name is as near */
} Nearest;

Nearest nearest_to(Slice word);

/* Letter case is ignored, and two swapped letters are one slip. */
void nearest_offer(Nearest *nearest, Slice name, const void *item);

/* The nearest of `count` names, or NULL. */
const char *nearest_name(Slice word, const char *const *names, size_t count);

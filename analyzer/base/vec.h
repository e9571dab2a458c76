/* Growing arrays in an arena. A zeroed vector is empty, and a push may move the items. */
#pragma once

#include <stdlib.h>

#include "analyzer/base/arena.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and names. */
#define VEC(Type)        \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Walks a vector, which must not grow meanwhile: `vec_each (const Label, label, &script->labels)`. */
#define vec_each(Type, item, vec) \
    for (Type *item = (vec)->items; (vec)->count > 0 && item < (vec)->items + (vec)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Makes room for `extra` more items. */
#define vec_reserve(arena, vec, extra) \
    ((vec)->items =                    \
         vec_with_room(arena, (vec)->items, &(vec)->capacity, (vec)->count + (extra), sizeof *(vec)->items))

#define vec_push(arena, vec, ...) (vec_reserve(arena, vec, 1), (vec)->items[(vec)->count++] = (__VA_ARGS__))
#define vec_pop(vec) ((vec)->items[--(vec)->count])
#define vec_last(vec) ((vec)->items[(vec)->count - 1])
#define vec_sort(vec, compare) \
    ((vec)->count > 1 ? qsort((vec)->items, (vec)->count, sizeof *(vec)->items, compare) : (void)0)

static inline void *vec_with_room(Arena *arena, void *items, size_t *capacity, size_t needed,
                                  size_t item_size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    size_t old_size = *capacity * item_size;
    *capacity = MAX(MAX(needed, 4), *capacity * 2);
    return arena_grow(arena, items, old_size, *capacity * item_size);
}

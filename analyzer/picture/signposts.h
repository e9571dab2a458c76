/* What the arrows out of a stop say: "exit 2", "Melinda", "skip", a condition or "otherwise". */
#pragma once

#include "analyzer/picture/outline.h"

typedef struct {
    const Point *to;  /* a stop */
    const char *text; /* NULL if there is no fork on the way */
    bool is_dead;
} Signpost;

typedef VEC(Signpost) Signposts;

typedef struct {
    Arena *arena;
    Order order;
    VariableSet told; /* those of `exit` and `gender` that only levels set */
} SignWriter;

SignWriter sign_writer(Arena *arena, const Flow *flow);

/* One for each way through the forks between a stop and the next ones, in the order that the game tests them.
 */
Signposts signposts_from(const SignWriter *writer, const Point *stop);

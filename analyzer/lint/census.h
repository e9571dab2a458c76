/* Counts the levels that the sets of a run name, and finds those that lie beside them unnamed. */
#pragma once

#include "analyzer/lint/lint.h"

typedef struct {
    Entry *folder;
    const Source *entry; /* of the first set with a level there */
} LevelFolder;

/* A zeroed Census is empty. */
typedef struct {
    Table levels;
    Table near_misses; /* the levels that a wrong path was meant to name */
    size_t misses;
    Table seen_folders;
    VEC(LevelFolder) folders;
    VEC(const Script *) scripts;
} Census;

void census_add_level(Census *census, Arena *arena, Entry *file);
void census_add_set(Census *census, Arena *arena, const Flow *flow);
void census_check_leftovers(Census *census, Lint *lint);

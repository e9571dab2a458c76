/* Applies fixes in memory and lints again, until none is left. Nothing is written here. */
#pragma once

#include "analyzer/lint/linter.h"

typedef struct {
    Entry *file;
    const Source *before;
    const Source *after;
    const uint32_t
        *origins; /* for each line of `after`, from 0: the line of `before` that it still is, or 0 */
} FixedFile;

typedef struct {
    Arena arena;
    VEC(FixedFile *) files;
    size_t fix_count;
    Linter *linter; /* has run on the fixed texts, which stand in for the files' own */
} Fixing;

/* `most` is FIX_SAFE or FIX_UNSAFE. Files for which `may_change`, if given, says no are left as they are. */
Fixing fix_paths(Files *files, LintOptions options, const char *const *paths, size_t count, FixKind most,
                 bool (*may_change)(const Entry *file));
void fixing_free(Fixing *fixing);

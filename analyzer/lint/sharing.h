/* In a script that several sets share, "never" must hold in all of them: a set that comes to the line and
 * does not find it so overrules the others. */
#pragma once

#include "analyzer/lint/lint.h"

/* A zeroed Ballot is empty. */
typedef struct {
    Table voters; /* from a source to how many sets come to each of its statements */
    Table votes;  /* from a FindingKey to how many of those found it */
} Ballot;

/* Counts a set, whose findings are those of `findings` from `first` on. */
void ballot_add_set(Ballot *ballot, Arena *arena, const Flow *flow, const Findings *findings, size_t first);
bool ballot_upholds(const Ballot *ballot, const Finding *finding);

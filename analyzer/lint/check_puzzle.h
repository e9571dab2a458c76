/* Runs the rules on a puzzle, and helps them to speak of its items. */
#pragma once

#include "analyzer/lint/lint.h"
#include "analyzer/lint/suppressions.h"
#include "analyzer/p2c/puzzle.h"

/* The puzzle is freed on return, so findings may not point into it. */
void check_puzzle(Lint *lint, Suppressions *suppressions, const Source *source);

/* "the floor button at 3 1 0". */
const char *lint_item_name(Lint *lint, const Item *item);

/* Points a finding at another item too. */
void lint_relate_item(Lint *lint, Finding *finding, const Item *item, const char *remark);

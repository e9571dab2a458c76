/* What the numbers in `keys`, `tools` and `flags` stand for. */
#pragma once

#include "analyzer/base/buffer.h"
#include "analyzer/c2g/keywords.h"

enum { INVENTORY_SLOTS = 4, MOST_KEYS = 9, LAST_TOOL = 16 };

/* What the variable holds once a script has assigned `value`: the game cuts key counts and tool codes. */
int32_t inventory_cut(Variable variable, int32_t value);

/* Appends "2 red keys, 1 yellow key", "flippers" or "ktools, ktime". Other variables get nothing. */
void inventory_describe(Buffer *out, Variable variable, int32_t value);

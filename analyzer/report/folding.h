/* Makes one box of each long straight run of levels. */
#pragma once

#include "analyzer/report/picture.h"

/* `is_level` is by box. Levels that are never played are also made to say so, once for each run. */
void fold_levels(Arena *arena, Picture *picture, const bool *is_level);

/* Keeps the picture of a large set readable. Its boxes must be in reading order. */
#pragma once

#include "analyzer/picture/picture.h"

/* Makes one box of each long straight run of levels. `is_level` is by box. Levels that are never played are
 * also made to say so, once for each run. */
void fold_levels(Arena *arena, Picture *picture, const bool *is_level);

/* Joins many arrows back to one box into one, and turns a picture with a wide fork on its side. */
void tidy_hubs(Arena *arena, Picture *picture);

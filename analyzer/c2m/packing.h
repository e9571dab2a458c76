/* The compression of a level's grid. */
#pragma once

#include "analyzer/base/buffer.h"

/* Replaces the contents of `grid`. Returns what is damaged, or NULL. */
const char *unpack_grid(Slice packed, Buffer *grid);

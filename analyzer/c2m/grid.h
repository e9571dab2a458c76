/* A level's grid of tiles. Both functions return what is damaged, or NULL. */
#pragma once

#include "analyzer/c2m/level.h"

/* Replaces the contents of `grid`. */
const char *grid_unpack(Slice packed, Buffer *grid);

/* Fills in the level's players, exits and foreign tile. */
const char *grid_survey(Arena *arena, Slice grid, Level *level);

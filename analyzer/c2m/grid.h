/* A level's grid of tiles. */
#pragma once

#include "analyzer/c2m/level.h"

/* Fills in the level's players, exits and foreign tile. Returns what is damaged, or NULL. */
const char *grid_survey(Arena *arena, Slice grid, Level *level);

/* What triggers what in a puzzle. */
#pragma once

#include "analyzer/p2c/puzzle.h"
#include "analyzer/picture/picture.h"

/* The exit and its inputs are marked. A puzzle with a defect in its `syntax` gives no boxes. */
Picture puzzle_picture(Arena *arena, const Puzzle *puzzle);

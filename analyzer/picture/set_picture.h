/* A set's routes as boxes and arrows. */
#pragma once

#include "analyzer/lint/linter.h"
#include "analyzer/picture/picture.h"

/* `entry` is one of `linter->sets.entries`. Call `linter_run` first: crashes and hangs are taken from its
 * findings. The picture is made in `arena`. Returns why there can be none, or NULL. */
const char *set_picture(Arena *arena, Linter *linter, const Target *entry, Picture *picture);

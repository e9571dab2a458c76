/* The one place that writes to a user's file. */
#pragma once

#include "analyzer/base/slice.h"

/* Gives the file new contents in one step, or leaves it whole and returns why not. Its permissions and links
 * stay. A file that no longer holds `before` is left alone. */
const char *replace_file(const char *path, Slice before, Slice after);

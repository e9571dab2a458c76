/* Paths as URIs. */
#pragma once

#include "analyzer/base/buffer.h"

/* Appends a path that has `/` between its names: a `file:` URI if it is absolute, a relative one if not. */
void uri_add_path(Buffer *out, const char *path);

/* Paths as URIs, and back. */
#pragma once

#include "analyzer/base/buffer.h"

/* Appends a path that has `/` between its names: a `file:` URI if it is absolute, a relative one if not. */
void uri_add_path(Buffer *out, const char *path);

/* Appends the path that a `file:` URI names. Returns false for any other URI. Drives and `//server/share` are
 * only known `on_windows`. */
bool uri_decode_path(Buffer *out, Slice uri, bool on_windows);

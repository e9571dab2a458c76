/* Measures a line of text on screen, and breaks one that is too wide. */
#pragma once

#include "analyzer/base/buffer.h"
#include "analyzer/c2g/ast.h"

/* `values` has one number for each of the line's values. */
size_t text_width(Slice format, const int32_t *values, size_t count);

/* Appends the line's string and values as several lines that are no wider than `max`, each with its own
 * values. Returns false if a word that holds a conversion does not fit. */
bool text_wrap(Buffer *out, const Source *source, const TextLine *line, const int32_t *values, size_t max);

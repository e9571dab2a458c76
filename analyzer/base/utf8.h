/* Bytes as characters. Each byte that is not part of valid UTF-8 is one U+FFFD. */
#pragma once

#include <stdint.h>

#include "analyzer/base/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD };

/* Takes the first character of `*text`, which must not be empty. */
uint32_t utf8_take(Slice *text);
size_t utf8_length(Slice text);
void utf8_put(Buffer *out, uint32_t character);

/* The one conversion on the way out: appends `text` as valid UTF-8. */
void utf8_add_valid(Buffer *out, Slice text);

/* The same for one line of a terminal: a tab becomes a space, and other control characters U+FFFD. */
void utf8_add_printable(Buffer *out, Slice text);

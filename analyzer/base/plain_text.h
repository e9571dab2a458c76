/* Recognises what Notepad, WordPad and Word save when they are not told to save plain text. */
#pragma once

#include "analyzer/base/slice.h"

/* What the bytes are instead of plain text, or NULL. */
const char *describe_not_text(Slice bytes);

/* Between our text and Jansson's. */
#pragma once

#include <jansson.h>

#include "analyzer/base/buffer.h"

/* A JSON string of any bytes. */
json_t *json_text(Slice text);

/* Appends the value on one line, in ASCII, and releases it. */
void json_append(Buffer *out, json_t *value);

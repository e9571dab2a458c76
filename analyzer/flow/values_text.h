/* A variable's possible values in words. */
#pragma once

#include "analyzer/flow/flow.h"

/* Appends "0, 1 or 4", "1 to 12", "0 or more" or "any number". The list must not be empty. */
void values_describe(Buffer *out, ValuesList list);

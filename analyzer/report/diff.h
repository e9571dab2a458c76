/* What fixing would change, as a unified diff. */
#pragma once

#include "analyzer/lint/fixes.h"

void report_diff(Buffer *out, const FixedFile *file, bool colour);

/* Compares two runs' findings by rule and line, since a fix moves columns. */
#pragma once

#include "analyzer/lint/finding.h"

bool finding_is_on_line(const Finding *finding, const char *path, uint32_t line);

/* The first of `after` that `before` lacks, or NULL. */
const Finding *finding_added(const Findings *before, const Findings *after);

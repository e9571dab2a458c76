/* From what the rules found to what the user is told. */
#pragma once

#include "analyzer/lint/lint.h"
#include "analyzer/lint/suppressions.h"
#include "analyzer/lint/targets.h"

/* Applies suppressions, exclusions and severities to `lint->findings`, reports the suppressions that hid
 * nothing, and leaves the findings sorted, each once. */
void settle_findings(Lint *lint, Suppressions *suppressions, const Targets *targets);

/* What must hold of any run's findings, and of every format that shows them. */
#pragma once

#include "analyzer/lint/linter.h"

void check_reports(const Results *results);

/* Something that a reader could not make sense of, kept for a rule to report. */
#pragma once

#include "analyzer/base/source.h"
#include "analyzer/base/vec.h"

typedef struct {
    Span span;
    const char *what; /* NULL if nothing is wrong */
    const char *help;
} Defect;

typedef VEC(Defect) Defects;

/* The fuzz targets. Each takes any bytes, and aborts if a promise about them is broken. libFuzzer calls
 * them through entry.c, and the tests replay their seeds and past faults. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "analyzer/base/source.h"

typedef void FuzzTarget(Slice input);

FuzzTarget fuzz_c2g;
FuzzTarget fuzz_c2m;
FuzzTarget fuzz_lint;
FuzzTarget fuzz_lsp;
FuzzTarget fuzz_p2c;

#define require(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s does not hold\n", __FILE__, __LINE__, #condition), abort()))

static inline void require_within(const Source *source, Span span)
{
    require(span.start <= span.end && span.end <= source->text.length);
}

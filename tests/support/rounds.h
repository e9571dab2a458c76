/* How long a property test runs. */
#pragma once

#include <stdlib.h>

/* C2GLINT_ROUNDS=50 makes fifty times the usual rounds. */
static inline int rounds(int usual)
{
    const char *factor = getenv("C2GLINT_ROUNDS");
    return factor != NULL ? usual * (int)strtol(factor, NULL, 10) : usual;
}

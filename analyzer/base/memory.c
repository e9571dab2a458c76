#include "analyzer/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

void *memory_resize(void *block, size_t size)
{
    void *resized = realloc(block, size > 0 ? size : 1);
    if (resized == NULL) {
        fputs("c2glint: out of memory\n", stderr);
        exit(2);
    }
    return resized;
}

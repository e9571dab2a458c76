/* The kinds of file that c2glint reads. */
#pragma once

#include "analyzer/base/slice.h"

typedef enum { FORMAT_OTHER, FORMAT_SCRIPT, FORMAT_LEVEL, FORMAT_PUZZLE, FORMAT_ZIP } FileFormat;

/* By its extension. */
FileFormat file_format(Slice name);

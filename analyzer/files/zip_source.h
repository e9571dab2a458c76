/* Feeds minizip a zip from memory or from an open file. */
#pragma once

#include <minizip/unzip.h>
#include <stdint.h>
#include <stdio.h>

#include "analyzer/base/slice.h"

enum { ZIP_RECORD_SIZE = 46 };

/* Set one of the first two fields, and zero the rest. */
typedef struct {
    Slice bytes;
    FILE *file;

    uint64_t size;
    uint64_t at;
    uint64_t file_at;
    uint64_t record_end; /* of the entry in the zip's index that `record` stands in for */
    unsigned char record[ZIP_RECORD_SIZE];
} ZipSource;

/* NULL if it is no zip. The source must outlive the result. */
unzFile zip_source_open(ZipSource *source);

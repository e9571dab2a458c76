/* Unpacks a zip into memory, or refuses it. Everything is read and checked at once, so that damage stops a
 * run before it has reported anything, except that only the start of music and other large files is kept. */
#pragma once

#include <stdint.h>

#include "analyzer/base/slice.h"
#include "analyzer/base/vec.h"

enum { ZIP_ENTRY_LIMIT = 100000 };
extern const char zip_too_many_entries[];

typedef struct {
    Slice path; /* as the zip has it, which may be anything */
    bool is_folder;
    uint64_t size;
    Slice contents; /* shorter than `size` if only the start was kept */
} ZipItem;

typedef VEC(ZipItem) ZipItems;

/* Both return why the zip is refused, or NULL. */
const char *zip_unpack(Arena *arena, Slice bytes, ZipItems *items);
const char *zip_unpack_file(Arena *arena, const char *path, ZipItems *items);

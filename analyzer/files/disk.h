/* The few calls to the operating system that reading takes. Each returns 0 or an errno value. */
#pragma once

#include <stdint.h>

#include "analyzer/base/buffer.h"

typedef enum {
    ENTRY_GONE,
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_BROKEN_LINK,
    ENTRY_SPECIAL, /* a pipe, socket or device, which is never opened */
} EntryKind;

typedef struct {
    EntryKind kind;
    uint64_t stamp; /* changes when the contents may have */
} DiskStatus;

typedef void DiskVisitor(void *context, Slice name, EntryKind kind, bool is_link);

/* Follows links. */
int disk_status(const char *path, DiskStatus *status);
int disk_list(const char *path, DiskVisitor *visit, void *context);

#ifdef _WIN32
/* Lists what fits the `*` and `?` in the last name of a path. */
int disk_match(const char *pattern, DiskVisitor *visit, void *context);
#endif

/* `access` is O_RDONLY or O_WRONLY. The bytes pass unchanged. */
int disk_open(const char *path, int access, int *file);

/* Replaces the buffer's contents. A file longer than `limit` gives EFBIG. */
int disk_read(const char *path, size_t limit, Buffer *contents);

/* The same for the first `count` bytes alone. */
int disk_read_start(const char *path, size_t count, Buffer *contents);

/* The parts of replacing a file that differ between systems. Each returns 0 or an errno value. */
#pragma once

#include "apps/cli/replace_file.h"

/* Writes at `offset`, and waits until the disk has it. */
int replace_write(int file, Slice text, size_t offset);

/* From replace_file_posix.c or replace_file_windows.c: writes a draft beside the file that `path` leads to,
 * and puts it in that file's place. EMLINK, EPERM, EACCES and EBUSY mean that the file cannot be swapped, or
 * would lose its other names or its owner. */
int replace_by_swap(const char *path, Slice contents);

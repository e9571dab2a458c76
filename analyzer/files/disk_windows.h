/* Between this program's UTF-8 and errno values and those of Windows. */
#pragma once

#include "analyzer/base/slice.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* It ends in a NUL, which `*length` leaves out. */
wchar_t *windows_text(Arena *arena, Slice text, size_t *length);

/* A full path, in the form that may be longer than 260 characters. */
const wchar_t *windows_path(Arena *arena, const char *path);

/* Opens a file or folder, through links, only to ask about it. */
HANDLE windows_open_to_ask(const char *path);

/* The errno value nearest to the last call's error. */
int windows_error(void);
#endif

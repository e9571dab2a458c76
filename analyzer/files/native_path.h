/* Paths as this system spells them: those that users type, and those that they are shown. */
#pragma once

#include "analyzer/files/files.h"

#ifdef _WIN32
/* No name holds a quote, but the backslash that ends "My Set\" on a command line arrives as one. */
#define NATIVE_PATH_SEPARATORS "/\\\""
#define NATIVE_PATHS_MIND_CASE false
#else
#define NATIVE_PATH_SEPARATORS "/"
#define NATIVE_PATHS_MIND_CASE true
#endif

/* If the path is absolute, moves its start into `*root`: "C:", "//server/share", or nothing for "/". */
bool native_path_take_root(Slice *path, Buffer *root);
bool native_path_is_absolute(const char *path);

/* The way from `base` to `entry`, with `/`. It is absolute if `base` is NULL or on another drive. */
const char *entry_path(Arena *arena, const Entry *entry, const Entry *base);

/* Whether `entry` is `folder` or lies below it. */
bool entry_is_within(const Entry *entry, const Entry *folder);

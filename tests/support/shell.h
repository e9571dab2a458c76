/* Runs the real program in a temporary folder. */
#pragma once

#include "tests/support/levels.h"

typedef struct {
    int status;
    const char *out;
    const char *err;
} Ran;

/* Holds what these functions return. Give suites `SHELL_FIXTURE`. */
extern Arena shell_arena;
void shell_begin(void);
void shell_end(void);
#define SHELL_FIXTURE .init = shell_begin, .fini = shell_end, .timeout = 120

/* Paths are relative to the folder, and folders on the way are made. */
void write_file(const char *path, Slice contents);
void write_text(const char *path, const char *text);
void write_level(const char *path, LevelSpec spec);
Slice read_file(const char *path);

/* Runs a line of `sh`, in which `c2glint` is the program under test. */
PRINTF_LIKE(1) Ran shell(const char *format, ...);

#define expect_contains(text, part) cr_expect(strstr(text, part) != NULL, "no [%s] in:\n%s", part, text)

/* What console_posix.c and console_windows.c each supply, beside `console_begin`. */
#pragma once

#include <stdio.h>

#include "apps/cli/console.h"

/* Whether standard output is a terminal that knows colours. */
bool console_shows_colour(void);

/* Writes UTF-8 to stdout or stderr at once. Returns 0 or an errno value. */
int console_send(FILE *stream, Slice text);

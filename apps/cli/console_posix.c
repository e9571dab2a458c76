#include "apps/cli/console_system.h"

#ifndef _WIN32
#include <errno.h>
#include <signal.h>
#include <unistd.h>

void console_begin(void)
{
    /* A closed pipe or a file size limit should give a message, not a silent death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool console_shows_colour(void)
{
    return isatty(STDOUT_FILENO);
}

int console_send(FILE *stream, Slice text)
{
    return fwrite(text.data, 1, text.length, stream) == text.length && fflush(stream) == 0 ? 0 : errno;
}
#endif

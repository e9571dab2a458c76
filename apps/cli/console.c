#include "apps/cli/console.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "analyzer/base/utf8.h"

enum { READ_SIZE = 64 * 1024 };

void console_begin(void)
{
    /* A closed pipe or a file size limit should give a message, not a silent death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static bool is_set(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0';
}

bool console_has_colour(ColourChoice choice)
{
    if (choice != COLOUR_AUTO)
        return choice == COLOUR_ALWAYS;
    const char *terminal = getenv("TERM");
    return !is_set("NO_COLOR") && (terminal == NULL || strcmp(terminal, "dumb") != 0) &&
           isatty(STDOUT_FILENO);
}

bool console_write(Buffer *text)
{
    bool written = (text->length == 0 || fwrite(text->data, 1, text->length, stdout) == text->length) &&
                   fflush(stdout) == 0;
    text->length = 0;
    if (!written)
        console_fail("cannot write the output: %s", strerror(errno));
    return written;
}

int console_finish(Buffer *text, int status)
{
    bool written = console_write(text);
    buffer_free(text);
    return written ? status : EXIT_TROUBLE;
}

int console_fail(const char *format, ...)
{
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&scratch, format, arguments);
    va_end(arguments);
    Buffer line = {0};
    utf8_add_printable(&line, slice_of(message));
    fprintf(stderr, "c2glint: %s\n", buffer_string(&line));
    buffer_free(&line);
    arena_free(&scratch);
    return EXIT_TROUBLE;
}

bool console_read_all(Buffer *text, size_t limit)
{
    for (size_t got = READ_SIZE; got == READ_SIZE && text->length <= limit; text->length += got)
        got = fread(buffer_reserve(text, READ_SIZE), 1, READ_SIZE, stdin);
    return !ferror(stdin);
}

Files *console_open_files(void)
{
    char *folder = getcwd(NULL, 0);
    if (folder == NULL) {
        console_fail("cannot find the working folder: %s", strerror(errno));
        return NULL;
    }
    Files *files = files_on_disk(folder);
    free(folder);
    return files;
}

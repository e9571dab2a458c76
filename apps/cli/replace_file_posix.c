#include "apps/cli/replace_file_system.h"

#ifndef _WIN32
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int swap(const char *path, char *draft, Slice contents)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return errno;
    if (about.st_nlink > 1)
        return EMLINK;
    int file = mkstemp(draft);
    if (file < 0)
        return errno;
    int error = replace_write(file, contents, 0);
    if (error == 0 && (fchown(file, about.st_uid, about.st_gid) != 0 ||
                       fchmod(file, about.st_mode & 07777) != 0 || rename(draft, path) != 0))
        error = errno;
    close(file);
    if (error != 0)
        unlink(draft);
    return error;
}

int replace_by_swap(const char *path, Slice contents)
{
    char *real = realpath(path, NULL);
    if (real == NULL)
        return errno;
    Arena scratch = {0};
    char *draft = arena_printf(&scratch, "%.*s/.c2glint-XXXXXX", (int)(strrchr(real, '/') - real), real);
    int error = swap(real, draft, contents);
    arena_free(&scratch);
    free(real);
    return error;
}
#endif

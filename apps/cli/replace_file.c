#include "apps/cli/replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analyzer/files/files.h"

static int write_all(int file, Slice text, off_t offset)
{
    while (text.length > 0) {
        ssize_t written = pwrite(file, text.data, text.length, offset);
        if (written < 0)
            return errno;
        text = slice_drop(text, (size_t)written);
        offset += written;
    }
    return fsync(file) != 0 ? errno : 0;
}

static int replace_by_rename(const char *path, const struct stat *about, Slice contents)
{
    Arena scratch = {0};
    char *draft = arena_printf(&scratch, "%.*s/.c2glint-XXXXXX", (int)(strrchr(path, '/') - path), path);
    int file = mkstemp(draft);
    int error = file < 0 ? errno : write_all(file, contents, 0);
    /* Only root may give a file away, but anyone may keep its group. */
    if (error == 0 && fchown(file, about->st_uid, about->st_gid) != 0 &&
        fchown(file, (uid_t)-1, about->st_gid) != 0 && errno != EPERM)
        error = errno;
    if (error == 0 && (fchmod(file, about->st_mode & 07777) != 0 || rename(draft, path) != 0))
        error = errno;
    if (file >= 0) {
        close(file);
        if (error != 0)
            unlink(draft);
    }
    arena_free(&scratch);
    return error;
}

/* A rename would part the file from its other names. The added room is claimed first, so that a full disk
 * fails before any byte has changed. */
static int overwrite(const char *path, Slice before, Slice after)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = write_all(file, slice_drop(after, before.length), (off_t)before.length);
    if (error == 0 && (error = write_all(file, after, 0)) != 0)
        write_all(file, before, 0);
    if (ftruncate(file, (off_t)(error == 0 ? after : before).length) != 0 && error == 0)
        error = errno;
    close(file);
    return error;
}

static const char *replace_real_file(const char *path, Slice before, Slice after)
{
    Buffer now = {0};
    int error = disk_read(path, FILE_SIZE_LIMIT, &now);
    bool is_unchanged = slice_equal(buffer_slice(&now), before);
    buffer_free(&now);
    struct stat about;
    if (error != 0 || stat(path, &about) != 0)
        return strerror(error != 0 ? error : errno);
    if (!is_unchanged)
        return "it changed while it was being checked";
    if (!(about.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0)
        return "it is read-only";
    error = about.st_nlink > 1 ? overwrite(path, before, after) : replace_by_rename(path, &about, after);
    return error != 0 ? strerror(error) : NULL;
}

const char *replace_file(const char *path, Slice before, Slice after)
{
    char *real = realpath(path, NULL);
    if (real == NULL)
        return strerror(errno);
    const char *error = replace_real_file(real, before, after);
    free(real);
    return error;
}

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analyzer/files/files.h"
#include "apps/cli/replace_file_system.h"

#ifdef _WIN32
#define fsync _commit
#endif

int replace_write(int file, Slice text, size_t offset)
{
    if (lseek(file, (off_t)offset, SEEK_SET) < 0)
        return errno;
    while (text.length > 0) {
        ssize_t written = write(file, text.data, (unsigned)text.length);
        if (written < 0)
            return errno;
        text = slice_drop(text, (size_t)written);
    }
    return fsync(file) != 0 ? errno : 0;
}

/* The added room is claimed first, so that a full disk fails before any byte has changed. */
static int overwrite(const char *path, Slice before, Slice after)
{
    int file;
    int error = disk_open(path, O_WRONLY, &file);
    if (error != 0)
        return error;
    error = replace_write(file, slice_drop(after, before.length), before.length);
    if (error == 0 && (error = replace_write(file, after, 0)) != 0)
        replace_write(file, before, 0);
    if (ftruncate(file, (off_t)(error == 0 ? after : before).length) != 0 && error == 0)
        error = errno;
    close(file);
    return error;
}

static const char *why_changed(const char *path, Slice before)
{
    Buffer now = {0};
    int error = disk_read(path, FILE_SIZE_LIMIT, &now);
    bool is_unchanged = slice_equal(buffer_slice(&now), before);
    buffer_free(&now);
    return error != 0 ? strerror(error) : is_unchanged ? NULL : "it changed while it was being checked";
}

/* A swap would get round the file's own permissions, and root gets round them anyway. */
static const char *why_unwritable(const char *path)
{
    static const char read_only[] = "it is read-only, or another program has locked it";
    int file;
    int error = disk_open(path, O_WRONLY, &file);
    if (error != 0)
        return error == EACCES ? read_only : strerror(error);
    struct stat about;
    bool is_marked = fstat(file, &about) == 0 && (about.st_mode & 0222) == 0;
    close(file);
    return is_marked ? read_only : NULL;
}

const char *replace_file(const char *path, Slice before, Slice after)
{
    const char *why = why_changed(path, before);
    if (why != NULL || (why = why_unwritable(path)) != NULL)
        return why;
    int error = replace_by_swap(path, after);
    if (error == EMLINK || error == EPERM || error == EACCES || error == EBUSY)
        error = overwrite(path, before, after);
    return error != 0 ? strerror(error) : NULL;
}

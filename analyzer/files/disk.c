#include "analyzer/files/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_SIZE = 64 * 1024 };

static EntryKind kind_of_mode(mode_t mode)
{
    return S_ISREG(mode) ? ENTRY_FILE : S_ISDIR(mode) ? ENTRY_FOLDER : ENTRY_SPECIAL;
}

int disk_status(const char *path, DiskStatus *status)
{
    struct stat about;
    *status = (DiskStatus){ENTRY_GONE, 0};
    if (stat(path, &about) != 0)
        return errno;
    uint64_t changed = (uint64_t)about.st_ctim.tv_sec * 1000000000u + (uint64_t)about.st_ctim.tv_nsec;
    *status = (DiskStatus){kind_of_mode(about.st_mode),
                           (changed * 31 + about.st_ino) * 31 + (uint64_t)about.st_size};
    return 0;
}

static EntryKind kind_of_item(DIR *folder, const struct dirent *item)
{
    if (item->d_type == DT_REG || item->d_type == DT_DIR)
        return item->d_type == DT_REG ? ENTRY_FILE : ENTRY_FOLDER;
    struct stat about;
    return fstatat(dirfd(folder), item->d_name, &about, 0) == 0 ? kind_of_mode(about.st_mode)
                                                                : ENTRY_BROKEN_LINK;
}

int disk_list(const char *path, DiskVisitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (folder == NULL)
        return errno;
    for (const struct dirent *item; (item = readdir(folder)) != NULL;) {
        Slice name = slice_of(item->d_name);
        if (!slice_is(name, ".") && !slice_is(name, ".."))
            visit(context, name, kind_of_item(folder, item), item->d_type == DT_LNK);
    }
    closedir(folder);
    return 0;
}

static int read_start(int file, size_t count, Buffer *contents)
{
    ssize_t got = read(file, buffer_reserve(contents, count), count);
    contents->length += (size_t)MAX(got, 0);
    return got < 0 ? errno : 0;
}

/* Most files fit the first read, which spares them a call to ask their size. */
static int read_all(int file, size_t limit, Buffer *contents)
{
    for (size_t wanted = FIRST_READ_SIZE;;) {
        size_t full = contents->length + wanted;
        int error = read_start(file, wanted, contents);
        if (error != 0 || contents->length > limit)
            return error != 0 ? error : EFBIG;
        if (contents->length < full)
            return 0;
        struct stat about;
        if (fstat(file, &about) != 0)
            return errno;
        if ((uint64_t)about.st_size > limit)
            return EFBIG;
        wanted = MAX((size_t)about.st_size, contents->length) - contents->length + FIRST_READ_SIZE;
    }
}

static int read_with(int (*reader)(int, size_t, Buffer *), const char *path, size_t size, Buffer *contents)
{
    contents->length = 0;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = reader(file, size, contents);
    close(file);
    return error;
}

int disk_read(const char *path, size_t limit, Buffer *contents)
{
    return read_with(read_all, path, limit, contents);
}

int disk_read_start(const char *path, size_t count, Buffer *contents)
{
    return read_with(read_start, path, count, contents);
}

#include "analyzer/files/disk.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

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

/* It never waits, should the file have turned into a pipe. */
int disk_open(const char *path, int access, int *file)
{
    *file = open(path, access | O_NONBLOCK | O_CLOEXEC);
    return *file < 0 ? errno : 0;
}
#endif

#include "analyzer/files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_SIZE = 64 * 1024 };

static int read_start(int file, size_t count, Buffer *contents)
{
    ssize_t got = read(file, buffer_reserve(contents, count), (unsigned)count);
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
    int file;
    int error = disk_open(path, O_RDONLY, &file);
    if (error != 0)
        return error;
    error = reader(file, size, contents);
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

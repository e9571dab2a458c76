#include "analyzer/files/disk_windows.h"
#include "apps/cli/replace_file_system.h"

#ifdef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <sys/stat.h>

enum { LONGEST_PATH = 32768, DRAFT_NAME_SIZE = 32 };

static int find_real_path(const char *path, wchar_t *real)
{
    HANDLE file = windows_open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return windows_error();
    BY_HANDLE_FILE_INFORMATION about;
    /* Some virtual drives cannot say where a file is. */
    bool is_known = GetFileInformationByHandle(file, &about) &&
                    GetFinalPathNameByHandleW(file, real, LONGEST_PATH, 0) > 0;
    CloseHandle(file);
    return !is_known ? EPERM : about.nNumberOfLinks > 1 ? EMLINK : 0;
}

/* ReplaceFile hands on the permissions and attributes. If it stops halfway, the old file may be gone already,
 * and then the draft must take its place or stay. */
static int swap(const wchar_t *path, const wchar_t *draft, Slice contents)
{
    int file = _wopen(draft, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, S_IREAD | S_IWRITE);
    if (file < 0)
        return errno;
    int error = replace_write(file, contents, 0);
    close(file);
    if (error == 0 && !ReplaceFileW(path, draft, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) {
        if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
            return MoveFileExW(draft, path, MOVEFILE_WRITE_THROUGH) ? 0 : EIO;
        error = EBUSY;
    }
    if (error != 0)
        DeleteFileW(draft);
    return error;
}

int replace_by_swap(const char *path, Slice contents)
{
    Arena scratch = {0};
    wchar_t *real = arena_array(&scratch, wchar_t, LONGEST_PATH);
    int error = find_real_path(path, real);
    if (error == 0) {
        wchar_t *draft = wcscpy(arena_array(&scratch, wchar_t, LONGEST_PATH + DRAFT_NAME_SIZE), real);
        _snwprintf(wcsrchr(draft, L'\\'), DRAFT_NAME_SIZE, L"\\.c2glint-%lu", GetCurrentProcessId());
        error = swap(real, draft, contents);
    }
    arena_free(&scratch);
    return error;
}
#endif

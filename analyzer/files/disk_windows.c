#include "analyzer/files/disk_windows.h"

#include "analyzer/files/disk.h"

#ifdef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

wchar_t *windows_text(Arena *arena, Slice text, size_t *length)
{
    wchar_t *wide = arena_array(arena, wchar_t, text.length + 1);
    *length = (size_t)MultiByteToWideChar(CP_UTF8, 0, text.data, (int)text.length, wide, (int)text.length);
    return wide;
}

const wchar_t *windows_path(Arena *arena, const char *path)
{
    static const wchar_t drive_prefix[] = L"\\\\?\\";
    static const wchar_t share_prefix[] = L"\\\\?\\UNC";
    size_t length;
    const wchar_t *given = windows_text(arena, slice_of(path), &length);
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = arena_array(arena, wchar_t, size + 1);
    GetFullPathNameW(given, size, full, NULL);
    bool is_share = full[0] == L'\\';
    if (is_share && (full[2] == L'?' || full[2] == L'.'))
        return full;
    wchar_t *prefixed = arena_array(arena, wchar_t, COUNT_OF(share_prefix) + size);
    return wcscat(wcscpy(prefixed, is_share ? share_prefix : drive_prefix), full + is_share);
}

int windows_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

HANDLE windows_open_to_ask(const char *path)
{
    Arena scratch = {0};
    HANDLE file =
        CreateFileW(windows_path(&scratch, path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DWORD error = GetLastError();
    arena_free(&scratch);
    SetLastError(error);
    return file;
}

static EntryKind kind_of_attributes(DWORD attributes)
{
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
}

int disk_status(const char *path, DiskStatus *status)
{
    *status = (DiskStatus){ENTRY_GONE, 0};
    HANDLE file = windows_open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return windows_error();
    BY_HANDLE_FILE_INFORMATION about;
    status->kind = ENTRY_SPECIAL;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about)) {
        uint64_t written =
            (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 | about.ftLastWriteTime.dwLowDateTime;
        *status = (DiskStatus){kind_of_attributes(about.dwFileAttributes),
                               (written * 31 + about.nFileIndexLow) * 31 + about.nFileSizeLow};
    }
    CloseHandle(file);
    return 0;
}

/* Folders that OneDrive keeps are reparse points too, but no links. */
static bool is_link(const WIN32_FIND_DATAW *item)
{
    return (item->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(item->dwReserved0);
}

int disk_match(const char *pattern, DiskVisitor *visit, void *context)
{
    Arena scratch = {0};
    WIN32_FIND_DATAW item;
    HANDLE search = FindFirstFileExW(windows_path(&scratch, pattern), FindExInfoBasic, &item,
                                     FindExSearchNameMatch, NULL, FIND_FIRST_EX_LARGE_FETCH);
    int error =
        search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : windows_error();
    arena_free(&scratch);
    if (search == INVALID_HANDLE_VALUE)
        return error;
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, item.cFileName, -1, name, sizeof name, NULL, NULL);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(context, slice_of(name), kind_of_attributes(item.dwFileAttributes), is_link(&item));
    } while (FindNextFileW(search, &item));
    FindClose(search);
    return 0;
}

int disk_list(const char *path, DiskVisitor *visit, void *context)
{
    Arena scratch = {0};
    int error = disk_match(arena_printf(&scratch, "%s/*", path), visit, context);
    arena_free(&scratch);
    return error;
}

int disk_open(const char *path, int access, int *file)
{
    Arena scratch = {0};
    *file = _wopen(windows_path(&scratch, path), access | O_BINARY | O_NOINHERIT);
    int error = *file < 0 ? errno : 0;
    arena_free(&scratch);
    return error;
}
#endif

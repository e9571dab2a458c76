/* Arguments arrive as UTF-8 because the manifest asks for that. */
#include "analyzer/files/disk_windows.h"
#include "apps/cli/console_system.h"

#ifdef _WIN32
#include <conio.h>
#include <fcntl.h>
#include <io.h>
#include <tlhelp32.h>

enum { CONSOLE_PIECE = 8 * 1024 };

/* The shell goes on using the console, so its mode is put back. */
static DWORD first_mode;
static bool shows_colour;

static HANDLE handle_of(FILE *stream)
{
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

static bool is_console(HANDLE handle)
{
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

static bool find_process(HANDLE processes, DWORD id, PROCESSENTRY32W *process)
{
    process->dwSize = sizeof *process;
    bool found = Process32FirstW(processes, process);
    while (found && process->th32ProcessID != id)
        found = Process32NextW(processes, process);
    return found;
}

static bool parent_is_explorer(void)
{
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W process;
    bool is_explorer = find_process(processes, GetCurrentProcessId(), &process) &&
                       find_process(processes, process.th32ParentProcessID, &process) &&
                       lstrcmpiW(process.szExeFile, L"explorer.exe") == 0;
    CloseHandle(processes);
    return is_explorer;
}

/* A window that was opened for this process alone closes with it. An editor's terminal can also hold this
 * process alone, but stays. */
static bool window_would_vanish(void)
{
    DWORD ids[2];
    return is_console(handle_of(stdout)) && GetConsoleProcessList(ids, COUNT_OF(ids)) == 1 &&
           parent_is_explorer();
}

static void console_end(void)
{
    if (window_would_vanish()) {
        console_send(stdout, SLICE("\nPress any key to close this window.\n"));
        FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
        _getch();
    }
    if (shows_colour)
        SetConsoleMode(handle_of(stdout), first_mode);
}

void console_begin(void)
{
    _setmode(_fileno(stdin), O_BINARY);
    _setmode(_fileno(stdout), O_BINARY);
    shows_colour = GetConsoleMode(handle_of(stdout), &first_mode) &&
                   SetConsoleMode(handle_of(stdout),
                                  first_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(console_end);
}

bool console_shows_colour(void)
{
    return shows_colour;
}

/* As UTF-16, which needs no change to the console's code page. */
static int send_to_console(HANDLE console, Slice text)
{
    Arena scratch = {0};
    size_t length;
    const wchar_t *wide = windows_text(&scratch, text, &length);
    int error = 0;
    for (size_t at = 0; error == 0 && at < length;) {
        DWORD count = (DWORD)MIN(length - at, CONSOLE_PIECE);
        count += IS_HIGH_SURROGATE(wide[at + count - 1]);
        DWORD written;
        error = WriteConsoleW(console, wide + at, count, &written, NULL) ? 0 : windows_error();
        at += count;
    }
    arena_free(&scratch);
    return error;
}

int console_send(FILE *stream, Slice text)
{
    HANDLE handle = handle_of(stream);
    if (is_console(handle))
        return send_to_console(handle, text);
    for (DWORD written; text.length > 0; text = slice_drop(text, written)) {
        if (!WriteFile(handle, text.data, (DWORD)text.length, &written, NULL))
            return windows_error();
    }
    return 0;
}
#endif

/* console_host PROGRAM ARGUMENT: runs a program alone in a console, as Explorer or an editor does, and copies
 * the screen to standard output. It presses a key when asked to, and exits with the program's status.
 * Wine gives no standard handles to what starts in a pseudoconsole, so a second copy of the host goes first.
 */
#include <stdio.h>

#ifdef _WIN32
#include <stdbool.h>
#include <string.h>
#include <windows.h>

enum { NOT_STARTED = 100, ENDED_BEFORE_KEY = 101, SCREEN_SIZE = 1 << 20, PAUSE_MILLISECONDS = 300 };

static HANDLE keyboard;
static HANDLE screen;
static PROCESS_INFORMATION child;
static wchar_t line[4096];
static bool ended_before_key;

static bool child_runs_on(void)
{
    return WaitForSingleObject(child.hProcess, PAUSE_MILLISECONDS) == WAIT_TIMEOUT;
}

static int child_status(void)
{
    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}

static DWORD WINAPI watch_screen(void *unused)
{
    (void)unused;
    static char text[SCREEN_SIZE];
    bool pressed = false;
    for (DWORD length = 0, got; ReadFile(screen, text + length, SCREEN_SIZE - 1 - length, &got, NULL);
         length += got) {
        fwrite(text + length, 1, got, stdout);
        fflush(stdout);
        if (!pressed && strstr(text, "window.") != NULL) {
            pressed = true;
            ended_before_key = !child_runs_on();
            for (DWORD sent; child_runs_on();)
                WriteFile(keyboard, "x", 1, &sent, NULL);
        }
    }
    return 0;
}

static HANDLE open_console(const wchar_t *name)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                       OPEN_EXISTING, 0, NULL);
}

static int hand_over_console(wchar_t **arguments)
{
    STARTUPINFOW startup = {sizeof startup, .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = open_console(L"CONIN$"), .hStdOutput = open_console(L"CONOUT$"),
                            .hStdError = open_console(L"CONOUT$")};
    swprintf(line, ARRAYSIZE(line), L"\"%ls\" \"%ls\"", arguments[1], arguments[2]);
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child))
        return NOT_STARTED;
    FreeConsole();
    ResumeThread(child.hThread);
    return child_status();
}

static bool start_second_copy(HPCON console)
{
    static char attributes[1024];
    SIZE_T size = sizeof attributes;
    STARTUPINFOEXW startup = {{sizeof startup, .dwFlags = STARTF_USESTDHANDLES}, (void *)attributes};
    swprintf(line, ARRAYSIZE(line), L"%ls inside", GetCommandLineW());
    return InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) &&
           UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, console,
                                     sizeof console, NULL, NULL) &&
           CreateProcessW(NULL, line, NULL, NULL, FALSE, EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                          &startup.StartupInfo, &child);
}

int wmain(int count, wchar_t **arguments)
{
    if (count == 4)
        return hand_over_console(arguments);
    HANDLE input, output;
    HPCON console;
    if (count != 3 || !CreatePipe(&input, &keyboard, NULL, 0) || !CreatePipe(&screen, &output, NULL, 0) ||
        CreatePseudoConsole((COORD){200, 50}, input, output, 0, &console) != S_OK ||
        !start_second_copy(console))
        return NOT_STARTED;
    CloseHandle(input);
    CloseHandle(output);
    HANDLE watcher = CreateThread(NULL, 0, watch_screen, NULL, 0, NULL);
    int status = child_status();
    ClosePseudoConsole(console);
    WaitForSingleObject(watcher, INFINITE);
    return ended_before_key ? ENDED_BEFORE_KEY : status;
}
#endif

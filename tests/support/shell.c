#include "tests/support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "analyzer/files/files.h"

Arena shell_arena;
static char folder[] = "/tmp/c2glint-test-XXXXXX";

void shell_begin(void)
{
    cr_assert_not_null(mkdtemp(folder));
    /* Deep enough that the search for an entry script above stays inside. */
    const char *work = arena_printf(&shell_arena, "%s/one/two/work/", folder);
    write_text(arena_printf(&shell_arena, "%s.keep", work), "");
    cr_assert_eq(chdir(work), 0);
    unlink(".keep");
}

void shell_end(void)
{
    cr_expect_eq(system(arena_printf(&shell_arena, "chmod -R u+rwX %s && rm -r %s", folder, folder)), 0);
    arena_free(&shell_arena);
}

void write_file(const char *path, Slice contents)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;)
        mkdir(slice_copy(&shell_arena, slice_between(path, slash)).data, 0777);
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file, "cannot write %s", path);
    cr_assert_eq(fwrite(contents.data, 1, contents.length, file), contents.length);
    fclose(file);
}

void write_text(const char *path, const char *text)
{
    write_file(path, slice_of(text));
}

void write_level(const char *path, LevelSpec spec)
{
    write_file(path, make_level(&shell_arena, spec));
}

Slice read_file(const char *path)
{
    Buffer contents = {0};
    cr_assert_eq(disk_read(path, SIZE_MAX / 2, &contents), 0, "cannot read %s", path);
    Slice copy = slice_copy(&shell_arena, buffer_slice(&contents));
    buffer_free(&contents);
    return copy;
}

Ran shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vprintf(&shell_arena, format, arguments);
    va_end(arguments);
    int status = system(arena_printf(&shell_arena,
                                     "PATH=\"$(dirname '%s'):$PATH\"; { %s\n} </dev/null >%s/out 2>%s/err",
                                     C2GLINT_PROGRAM, line, folder, folder));
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                 read_file(arena_printf(&shell_arena, "%s/out", folder)).data,
                 read_file(arena_printf(&shell_arena, "%s/err", folder)).data};
}

/* Replays the fuzzers' seeds, and every input that once showed a fault. A target aborts if one is back. */
#include <criterion/criterion.h>
#include <glob.h>

#include "analyzer/files/files.h"
#include "tests/fuzz/targets.h"

TestSuite(fuzz_regressions, .timeout = 120);

static void replay_all(const char *name, FuzzTarget *target)
{
    Arena arena = {0};
    Files *files = files_on_disk(PROJECT_ROOT);
    glob_t paths;
    cr_assert_eq(glob(arena_printf(&arena, PROJECT_ROOT "/tests/fuzz/*/%s/*", name), 0, NULL, &paths), 0,
                 "%s has no inputs", name);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *error;
        Entry *file = files_locate(files, paths.gl_pathv[i], &error);
        Slice input;
        cr_assert(file != NULL && files_read(files, file, &input) == NULL, "cannot read %s",
                  paths.gl_pathv[i]);
        cr_log_info("%s", paths.gl_pathv[i]);
        target(input);
    }
    globfree(&paths);
    files_free(files);
    arena_free(&arena);
}

Test(fuzz_regressions, c2g)
{
    replay_all("c2g", fuzz_c2g);
}

Test(fuzz_regressions, c2m)
{
    replay_all("c2m", fuzz_c2m);
}

Test(fuzz_regressions, lint)
{
    replay_all("lint", fuzz_lint);
}

Test(fuzz_regressions, lsp)
{
    replay_all("lsp", fuzz_lsp);
}

Test(fuzz_regressions, p2c)
{
    replay_all("p2c", fuzz_p2c);
}

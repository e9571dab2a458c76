#include "apps/cli/one_set.h"

#include "analyzer/base/words.h"

enum { NAMES_LISTED = 5 };

static int fail_for_several(Linter *linter, const char *path, const TargetList *found, const char *kind)
{
    Buffer names = {0};
    for (size_t i = 0; i < MIN(found->count, NAMES_LISTED); i++)
        buffer_printf(&names, "%s%s", list_separator(i, found->count, " or "),
                      loader_path(&linter->loader, found->items[i].file));
    console_fail("%s leads to %zu %ss; name one of them: %s%s", path, found->count, kind,
                 buffer_string(&names), found->count > NAMES_LISTED ? " and so on" : "");
    buffer_free(&names);
    return EXIT_TROUBLE;
}

static int run_on_only(const Options *options, Linter *linter, const char *path, bool takes_puzzles,
                       SetCommand *run)
{
    if (linter->configs.error != NULL)
        return console_fail("%s", linter->configs.error);
    vec_each (const char *, error, &linter->results.errors)
        console_fail("%s", *error);
    if (linter->results.errors.count > 0)
        return EXIT_TROUBLE;

    TargetList found = {0};
    vec_each (const Target, entry, &linter->sets.entries)
        vec_push(&linter->arena, &found, *entry);
    size_t sets = found.count;
    for (size_t i = 0; takes_puzzles && i < linter->targets.puzzles.count; i++)
        vec_push(&linter->arena, &found, linter->targets.puzzles.items[i]);
    if (found.count == 0)
        return console_fail("there is no levelset%s in %s; name a set's .c2g script, its folder or its zip",
                            takes_puzzles ? " or puzzle" : "", path);
    if (found.count > 1)
        return fail_for_several(linter, path, &found,
                                sets == found.count ? "set"
                                : sets == 0         ? "puzzle"
                                                    : "file");
    return run(options, &(OneSet){linter, found.items, sets == 0});
}

int with_one_set(const Options *options, const char *const *words, size_t count, bool takes_puzzles,
                 SetCommand *run)
{
    if (count > 1)
        return console_fail("`%s` takes one set; put a path that has spaces in quotes",
                            options->words.items[0]);
    Files *files = console_open_files();
    if (files == NULL)
        return EXIT_TROUBLE;
    const char *path = count == 1 ? words[0] : ".";
    Linter *linter = linter_open(files, options->lint, &path, 1);
    int status = run_on_only(options, linter, path, takes_puzzles, run);
    linter_free(linter);
    files_free(files);
    return status;
}

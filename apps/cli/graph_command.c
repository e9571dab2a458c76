/* `c2glint graph SET`. */
#include "analyzer/report/set_picture.h"
#include "apps/cli/commands.h"
#include "apps/cli/one_set.h"

static const char *const format_names[] = {"dot", "mermaid"};
static void (*const writers[COUNT_OF(format_names)])(Buffer *, const Picture *) = {picture_dot,
                                                                                   picture_mermaid};

static int draw(const Options *options, const OneSet *set)
{
    size_t format = 0;
    if (!options_pick(options, OPTION_FORMAT, format_names, COUNT_OF(format_names), &format))
        return EXIT_TROUBLE;
    Linter *linter = set->linter;
    const Results *results = linter_run(linter);
    Picture picture;
    const char *error = results->errors.count > 0
                            ? results->errors.items[0]
                            : set_picture(&linter->arena, linter, set->target, &picture);
    if (error != NULL)
        return console_fail("%s", error);
    Buffer out = {0};
    writers[format](&out, &picture);
    return console_finish(&out, EXIT_CLEAN);
}

int command_graph(const Options *options, const char *const *words, size_t count)
{
    return with_one_set(options, words, count, false, draw);
}

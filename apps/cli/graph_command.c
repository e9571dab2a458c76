/* `c2glint graph SET`, or a puzzle in place of the set. */
#include "analyzer/picture/puzzle_picture.h"
#include "analyzer/picture/set_picture.h"
#include "analyzer/report/details.h"
#include "apps/cli/commands.h"
#include "apps/cli/one_set.h"

static const char *const format_names[] = {"dot", "mermaid"};
static void (*const writers[COUNT_OF(format_names)])(Buffer *, const Picture *) = {picture_dot,
                                                                                   picture_mermaid};

/* Both return why there can be no picture, or NULL. */
static const char *picture_routes(Linter *linter, const Target *entry, Picture *picture)
{
    const Results *results = linter_run(linter);
    return results->errors.count > 0 ? results->errors.items[0]
                                     : set_picture(&linter->arena, linter, entry, picture);
}

static const char *picture_wiring(Linter *linter, const Target *target, Picture *picture)
{
    Arena *arena = &linter->arena;
    const char *error;
    const Source *source = loader_source(&linter->loader, target->file, &error);
    if (source == NULL)
        return loader_cannot_read(&linter->loader, loader_path(&linter->loader, target->file), error);
    const Puzzle *puzzle = puzzle_read(arena, source);
    if (puzzle->syntax.what != NULL)
        return arena_printf(arena, "%s:%u: %s", source->path,
                            (unsigned)source_line_at(source, puzzle->syntax.span.start), puzzle->syntax.what);
    *picture = puzzle_picture(arena, puzzle);
    return NULL;
}

static int draw(const Options *options, const OneSet *set)
{
    size_t format = 0;
    if (!options_pick(options, OPTION_FORMAT, format_names, COUNT_OF(format_names), &format))
        return EXIT_TROUBLE;
    Picture picture = {0};
    const char *error =
        (set->is_puzzle ? picture_wiring : picture_routes)(set->linter, set->target, &picture);
    if (error != NULL)
        return console_fail("%s", error);
    Buffer out = {0};
    writers[format](&out, &picture);
    disarm_log_commands(&out, 0, BRACKET_IN_TEXT);
    return console_finish(&out, EXIT_CLEAN);
}

int command_graph(const Options *options, const char *const *words, size_t count)
{
    return with_one_set(options, words, count, true, draw);
}

/* What is wrong inside a level. Findings stand on the `map` line that loads it. */
#include "analyzer/files/file_format.h"
#include "analyzer/flow/surroundings.h"
#include "rules/families.h"

static void check_invalid_level(Lint *lint, const Level *level)
{
    if (level->damage != NULL)
        lint_help(lint,
                  lint_report(lint, lint->anchor.span, "the game cannot load \"" SLICE_FMT "\": %s",
                              SLICE_ARG(lint->level_name), level->damage),
                  file_format(lint->level_name) == FORMAT_SCRIPT
                      ? "to go on in another script, write `chain` instead of `map`"
                      : "save the level again from an editor, as a .c2m file");
}

static void check_foreign_tile(Lint *lint, const Level *level)
{
    if (level->damage != NULL || level->foreign.tile == 0)
        return;
    Finding *finding = lint_report(
        lint, lint->anchor.span, "\"" SLICE_FMT "\" has a tile that the game lacks, at %d,%d (code %02X)",
        SLICE_ARG(lint->level_name), level->foreign.x, level->foreign.y, level->foreign.tile);
    lint_help(lint, finding, "Lexy's Labyrinth has tiles of its own; a level that uses one works only there");
}

static void check_level_without_player(Lint *lint, const Level *level)
{
    if (level_is_known(level) && level->players.count == 0)
        lint_help(lint,
                  lint_report(lint, lint->anchor.span, "\"" SLICE_FMT "\" cannot be played: it has no player",
                              SLICE_ARG(lint->level_name)),
                  "place Chip or Melinda in it");
}

static void check_level_without_exit(Lint *lint, Flow *flow)
{
    vec_each (Node *const, each, &flow->references) {
        const Node *load = *each;
        if (!level_is_known(load->level) || load->level->exits.count > 0 ||
            !(flow_ahead(flow, part_node(load->part, load->statement)) & AHEAD_CONTENT))
            continue;
        Finding *finding = lint_report_node(
            lint, load, "\"" SLICE_FMT "\" has no exit, so players must skip it to see what follows",
            SLICE_ARG(node_path(load)));
        lint_help(lint, finding, "place an exit in it, or make it the last thing in the set");
    }
}

const Rule level_rules[] = {
    {"invalid-level", .level = check_invalid_level},
    {"foreign-tile", .level = check_foreign_tile},
    {"level-without-player", .level = check_level_without_player},
    {"level-without-exit", .set = check_level_without_exit},
    {0},
};

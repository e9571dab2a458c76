#include "analyzer/lint/check_puzzle.h"

#include "analyzer/lint/check.h"
#include "analyzer/lint/custom.h"

/* A comment on the line where an item or a connection starts covers all of it. Returns its last line, or 0.
 * `*next` moves on through the pairs from comment to comment. */
static uint32_t last_line_covered(const Puzzle *puzzle, Span comment, const Pair **next)
{
    const Source *source = puzzle->source;
    uint32_t line_start = source_line(source, source_line_at(source, comment.start)).start;
    uint32_t last_line = 0;
    for (; *next <= puzzle->root + puzzle->root->inner && (*next)->key.start < comment.start; ++*next) {
        const Pair *pair = *next;
        if (pair->depth == 2 && pair->is_block && pair->key.start >= line_start)
            last_line = source_line_at(source, pair->value.end - 1);
    }
    return last_line;
}

void check_puzzle(Lint *lint, Suppressions *suppressions, const Source *source)
{
    Arena scratch = {0};
    const Puzzle *puzzle = puzzle_read(&scratch, source);
    lint->source = source;
    lint->suggestions_made = 0;
    CHECK_WITH(lint, puzzle, puzzle)

    /* No other rule has run on broken text, so its other suppressions would all seem unused. */
    const Pair *next = puzzle->root;
    vec_each (const Span, comment, &puzzle->comments) {
        if (next != NULL)
            suppressions_add(suppressions, source, *comment, last_line_covered(puzzle, *comment, &next));
        else if (slice_find_caseless(source_slice(source, *comment), "p2c-syntax") != NULL)
            suppressions_add(suppressions, source, *comment, 0);
        custom_check_comment(lint, *comment);
    }
    arena_free(&scratch);
}

const char *lint_item_name(Lint *lint, const Item *item)
{
    return item_name(lint->arena, lint->source, item);
}

void lint_relate_item(Lint *lint, Finding *finding, const Item *item, const char *remark)
{
    lint_relate(lint, finding, (Location){lint->source, item->block->key}, "%s %s",
                lint_item_name(lint, item), remark);
}

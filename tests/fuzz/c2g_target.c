/* The script parser, under both readings. Whatever it is given, the tree must point into the text. */
#include "analyzer/c2g/parser.h"
#include "tests/fuzz/targets.h"

static void check_expr(const Source *source, const Expr *expr)
{
    require_within(source, expr->span);
    if (expr->kind != EXPR_OPERATION)
        return;
    require(expr->size == expr->first->size + expr->second->size + 1);
    check_expr(source, expr->first);
    check_expr(source, expr->second);
}

static void check_argument(const Source *source, const Argument *argument)
{
    require_within(source, argument->span);
    require_within(source, argument->content);
}

static void check_text(const Source *source, const TextBlock *text)
{
    vec_each (const TextLine, line, text) {
        check_argument(source, &line->text);
        require_within(source, line->excess);
        require(line->value_count <= TEXT_VALUE_LIMIT);
        for (uint32_t i = 0; i < line->value_count; i++)
            check_expr(source, line->values[i]);
    }
}

static void check_statement(const Script *script, size_t index)
{
    const Statement *statement = &script->statements.items[index];
    require_within(script->source, statement->span);
    require(statement->line == source_line_at(script->source, statement->span.start));
    require(statement->next_line > index && statement->next_line <= script->statements.count);
    check_argument(script->source, &statement->argument);
    if (statement->value != NULL)
        check_expr(script->source, statement->value);
    if (statement->kind == DIRECTIVE_SCRIPT)
        check_text(script->source, statement->text);
}

static void check_tree(const Script *script)
{
    for (size_t i = 0; i < script->statements.count; i++)
        check_statement(script, i);
    vec_each (const Label, label, &script->labels) {
        require_within(script->source, label->span);
        require(label->target <= script->statements.count);
    }
    vec_each (const Flaw, flaw, &script->flaws) {
        require_within(script->source, flaw->span);
        require_within(script->source, flaw->other);
        check_argument(script->source, &flaw->argument);
    }
    vec_each (const Span, comment, &script->comments)
        require_within(script->source, *comment);
}

void fuzz_c2g(Slice input)
{
    Arena arena = {0};
    const Source *source = source_new(&arena, "set.c2g", input);
    for (Reading reading = READ_AS_MEANT; reading <= READ_AS_THE_GAME; reading++) {
        const Script *script = script_parse(&arena, source, reading);
        if (script->too_large == NULL)
            check_tree(script);
    }
    arena_free(&arena);
}

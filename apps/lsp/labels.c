/* Go to definition, references and rename. A label is known only in its own script. */
#include "analyzer/base/utf8.h"
#include "analyzer/c2g/lexer.h"
#include "apps/lsp/links.h"

/* The parser also ties a `goto` to a label that it nearly spells. That is a guess, and no reference. */
static const Label *label_named_by(const Script *script, const Statement *statement)
{
    if (statement->kind != DIRECTIVE_GOTO || statement->label == NULL)
        return NULL;
    return slice_equal_caseless(statement->label->name, statement_argument(script, statement))
               ? statement->label
               : NULL;
}

/* `*name` becomes the name under the cursor, without its #. */
static const Label *label_at_cursor(const Request *request, Span *name)
{
    vec_each (const Label, label, &request->script->labels) {
        if (request_touches(request, label->span)) {
            *name = source_span(request->source, label->name);
            return label;
        }
    }
    const Statement *statement = request_argument_owner(request);
    if (statement == NULL)
        return NULL;
    *name = statement->argument.content;
    return label_named_by(request->script, statement);
}

static json_t *location_here(const Request *request, Span span)
{
    return json_pack("{s:O, s:o}", "uri", request->document->uri, "range", request_range(request, span));
}

json_t *answer_definition(Request *request)
{
    const Label *label = label_at_cursor(request, &(Span){0});
    if (label != NULL)
        return location_here(request, label->span);
    const Statement *statement = request_argument_owner(request);
    json_t *uri = statement != NULL ? chained_uri(request, statement) : NULL;
    return uri != NULL ? json_pack("{s:o, s:o}", "uri", uri, "range", request_range(request, (Span){0}))
                       : NULL;
}

json_t *answer_references(Request *request)
{
    const Label *label = label_at_cursor(request, &(Span){0});
    if (label == NULL)
        return NULL;
    json_t *locations = json_array();
    if (json_is_true(json_object_get(json_object_get(request->params, "context"), "includeDeclaration")))
        json_array_append_new(locations, location_here(request, label->span));
    vec_each (const Statement, statement, &request->script->statements) {
        if (label_named_by(request->script, statement) == label)
            json_array_append_new(locations, location_here(request, statement->argument.span));
    }
    return locations;
}

json_t *answer_prepare_rename(Request *request)
{
    Span name;
    return label_at_cursor(request, &name) != NULL ? request_range(request, name) : NULL;
}

/* The lexer must take all of it for the label, and no other tool a part of it for a string or a comment. */
static bool is_label_name(Arena *arena, Slice name)
{
    Buffer text = {0};
    buffer_putc(&text, '#');
    utf8_add_printable(&text, name);
    Lexer lexer = lexer_start(slice_of(buffer_finish(&text, arena)));
    Token token = lexer_next(&lexer);
    return name.length > 0 && slice_equal(token_content(&token), name) && !slice_contains(name, '"') &&
           !slice_contains(name, '#') && slice_find_caseless(name, "//") == NULL;
}

json_t *answer_rename(Request *request)
{
    Slice name = json_slice(json_object_get(request->params, "newName"));
    if (name.data == NULL)
        return request_refuse(request, RPC_INVALID_PARAMS, "`newName` must be a string");
    const Label *label = label_at_cursor(request, &(Span){0});
    if (label == NULL)
        return request_refuse(request, RPC_REQUEST_FAILED, "only a label of this script can be renamed");
    name = slice_trim(name);
    slice_skip_caseless(&name, "#");
    if (!is_label_name(&request->arena, name))
        return request_refuse(request, RPC_REQUEST_FAILED,
                              "a label's name is one word, without ; // # or quotes");
    /* Some players ignore the case of labels. */
    vec_each (const Label, other, &request->script->labels) {
        if (other != label && slice_equal_caseless(other->name, name))
            return request_refuse(request, RPC_REQUEST_FAILED, "line %u has the label #" SLICE_FMT " already",
                                  other->line, SLICE_ARG(other->name));
    }

    json_t *edits =
        json_pack("[o]", request_text_edit(request, source_span(request->source, label->name), name));
    vec_each (const Statement, statement, &request->script->statements) {
        if (label_named_by(request->script, statement) == label)
            json_array_append_new(edits, request_text_edit(request, statement->argument.content, name));
    }
    return request_workspace_edit(request, edits);
}

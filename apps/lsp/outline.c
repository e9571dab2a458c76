/* A script's outline: its labels, each with the levels, texts and chains below it. */
#include "analyzer/base/utf8.h"
#include "apps/lsp/request.h"

enum { SYMBOL_FILE = 1, SYMBOL_MODULE = 2, SYMBOL_PACKAGE = 4, SYMBOL_FUNCTION = 12, SYMBOL_STRING = 15 };

typedef struct {
    int kind; /* 0 for a statement that is left out */
    Slice name;
    Span whole;
    Span head;
} Symbol;

static Symbol text_symbol(const Script *script, const Statement *statement)
{
    Symbol symbol = {SYMBOL_STRING, .whole = statement->span, .head = statement->span};
    vec_each (const TextLine, line, statement->text) {
        if (symbol.name.length == 0)
            symbol.name = slice_trim(source_slice(script->source, line->text.content));
        symbol.whole.end = source_line(script->source, line->line).end;
    }
    return symbol;
}

static Symbol statement_symbol(const Script *script, const Statement *statement)
{
    static const int kinds[DIRECTIVE_ASSIGN + 1] = {
        [DIRECTIVE_GAME] = SYMBOL_PACKAGE, [DIRECTIVE_MAP] = SYMBOL_FILE, [DIRECTIVE_CHAIN] = SYMBOL_MODULE};
    if (statement->kind == DIRECTIVE_SCRIPT)
        return text_symbol(script, statement);
    Slice name = statement_argument(script, statement);
    return (Symbol){kinds[statement->kind],
                    slice_trim(statement->kind == DIRECTIVE_MAP ? game_path_name(name) : name),
                    statement->span, statement->span};
}

/* Returns the list for what lies within the symbol: its own, or `list` again if the client wants them flat.
 */
static json_t *add_symbol(const Request *request, json_t *list, Symbol symbol)
{
    /* Editors refuse an empty name. */
    Buffer name = {0};
    utf8_add_printable(&name,
                       symbol.name.length > 0 ? symbol.name : source_slice(request->source, symbol.head));
    json_t *json = json_pack("{s:o, s:i}", "name", json_text(buffer_slice(&name)), "kind", symbol.kind);
    buffer_free(&name);
    json_array_append_new(list, json);
    json_t *range = request_range(request, symbol.whole);
    if (!request->session->client.nests_symbols) {
        json_object_set_new(json, "location",
                            json_pack("{s:O, s:o}", "uri", request->document->uri, "range", range));
        return list;
    }
    json_object_set_new(json, "range", range);
    json_object_set_new(json, "selectionRange", request_range(request, symbol.head));
    json_object_set_new(json, "children", json_array());
    return json_object_get(json, "children");
}

json_t *answer_outline(Request *request)
{
    const Script *script = request->script;
    json_t *outline = json_array();
    json_t *section = outline;
    size_t next = 0;
    for (size_t i = 0; i <= script->labels.count; i++) {
        uint32_t past =
            i < script->labels.count ? script->labels.items[i].line : script->source->line_count + 1;
        if (i > 0) {
            Span head = script->labels.items[i - 1].span;
            Span whole = span_join(head, source_line(script->source, past - 1));
            section = add_symbol(request, outline, (Symbol){SYMBOL_FUNCTION, .whole = whole, .head = head});
        }
        for (; next < script->statements.count && script->statements.items[next].line < past; next++) {
            Symbol symbol = statement_symbol(script, &script->statements.items[next]);
            if (symbol.kind != 0)
                add_symbol(request, section, symbol);
        }
    }
    return outline;
}

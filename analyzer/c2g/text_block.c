/* The lines of text below `script`. */
#include "analyzer/c2g/parse_state.h"

/* text_line = STRING [value [value [value]]] */
static TextLine parse_text_line(Parser *parser, uint32_t line)
{
    line_begin(parser, line);
    TextLine text = {.line = line, .text = parse_text_string(parser)};
    for (;;) {
        Lexer before = parser->lexer;
        Token token = line_next(parser);
        if (token.kind == TOKEN_END)
            break;
        bool is_code = token_is_directive(&token) || token.kind == TOKEN_STRING || token.kind == TOKEN_LABEL;
        if (is_code && parser->lexer.unknown_word.length == 0) {
            parser->lexer = before;
            line_ignore_rest(parser, text.text.span);
            break;
        }
        Span span = parser_span(parser, token.text);
        if (token_is_value(&token) && text.value_count < TEXT_VALUE_LIMIT && text.excess.end == 0)
            text.values[text.value_count++] = expr_of_token(parser, &token);
        else
            text.excess = text.excess.end == 0 ? span : span_join(text.excess, span);
    }
    line_finish(parser);
    text.flawed = parser->flawed;
    return text;
}

/* text_block = text_line { { empty_line } text_line } */
const TextBlock *parse_text_block(Parser *parser)
{
    TextBlock *block = arena_new(parser->arena, TextBlock);
    for (uint32_t line = parser->line + 1; line <= parser->script->source->line_count; line++) {
        Slice text = parser_line(parser, line);
        if (block->count > 0 && slice_trim(text).length == 0)
            continue;
        if (!starts_text(parser, text))
            break;
        for (uint32_t empty = parser->line + 1; empty < line; empty++) {
            Span span = source_line(parser->script->source, empty);
            vec_push(parser->arena, block,
                     (TextLine){empty, .text = {FORM_ABSENT, span, {span.start, span.start}}});
        }
        TextLine parsed = parse_text_line(parser, line);
        vec_push(parser->arena, block, parsed);
    }
    return block;
}

/* Hands out the tokens of a line, and notes what is wrong with them one by one. */
#include "analyzer/c2g/parse_state.h"

void line_begin(Parser *parser, uint32_t line)
{
    parser->line = line;
    parser->lexer = lexer_start(parser_line(parser, line));
    parser->garbled = parser->flawed = false;
    parser->stack_flaw.span = (Span){0};
    parser->stack.count = 0;
}

static bool is_inside_unknown_word(const Parser *parser, const Token *token)
{
    Slice word = parser->lexer.unknown_word;
    const char *end = token->text.data + token->text.length;
    if (word.length > 0)
        return true;
    /* The lexer has not come to the rest of `ending` yet. */
    Lexer ahead = parser->lexer;
    lexer_next(&ahead);
    return ahead.unknown_word.length > 0 && ahead.unknown_word.data < end;
}

/* unsupported = "end" | "main" | ... | ("art" | "wav" | "dlc") STRING */
static void skip_unsupported(Parser *parser, const Token *token)
{
    if (!parser->garbled && !is_inside_unknown_word(parser, token))
        parser_flaw(parser, (Flaw){FLAW_UNSUPPORTED_KEYWORD, .span = parser_span(parser, token->text)});
    parser->garbled = parser->flawed = true;
    Lexer ahead = parser->lexer;
    if (token->keyword->value && lexer_next(&ahead).kind == TOKEN_STRING)
        parser->lexer = ahead;
}

Token line_next(Parser *parser)
{
    for (;;) {
        Token token = lexer_next(&parser->lexer);
        if (token.kind == TOKEN_END)
            return token;
        if (++parser->token_count > TOKEN_LIMIT)
            parser->script->too_large = "it has more than 3,000,000 words";
        if (parser->script->too_large != NULL)
            return (Token){.kind = TOKEN_END};
        if (token.overflows && !is_inside_unknown_word(parser, &token)) {
            parser_flaw(parser, (Flaw){FLAW_NUMBER_OVERFLOW, .span = parser_span(parser, token.text)});
            parser->flawed = true;
        }
        if (token.kind != TOKEN_KEYWORD || token.keyword->kind != KEYWORD_UNSUPPORTED)
            return token;
        skip_unsupported(parser, &token);
    }
}

void line_ignore_rest(Parser *parser, Span cause)
{
    Slice unknown_word = parser->lexer.unknown_word;
    const char *start = parser->lexer.at;
    for (Token token; (token = lexer_next(&parser->lexer)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_STRING)
            vec_push(parser->arena, &parser->script->loose_strings,
                     parser_span(parser, token_content(&token)));
    }
    parser->lexer.unknown_word = unknown_word;
    Slice code = slice_trim(slice_between(start, parser->lexer.at));
    if (code.length > 0 && unknown_word.length == 0)
        parser_flaw(parser, (Flaw){FLAW_IGNORED_CODE, parser_span(parser, code), .other = cause});
}

void line_finish(Parser *parser)
{
    Token end = lexer_next(&parser->lexer);
    if (end.kind == TOKEN_END && end.text.length > 0)
        vec_push(parser->arena, &parser->script->comments, parser_span(parser, end.text));
    if (parser->lexer.unknown_word.length > 0) {
        parser_flaw(parser,
                    (Flaw){FLAW_UNKNOWN_WORD, .span = parser_span(parser, parser->lexer.unknown_word)});
        parser->garbled = parser->flawed = true;
    }
    if (parser->stack_flaw.span.end > 0 && !parser->garbled) {
        parser_flaw(parser, parser->stack_flaw);
        parser->flawed = true;
    }
}

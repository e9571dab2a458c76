/* The string or label after a directive, and what was meant when it is written wrongly. */
#include <string.h>

#include "analyzer/c2g/parse_state.h"

/* In UTF-8 and in Windows-1252. */
static const char *const curly_quotes[] = {"\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x9E", "\xE2\x80\x98",
                                           "\xE2\x80\x99", "\x93",         "\x94",         "\x84",
                                           "\x91",         "\x92"};

static bool skip_curly_quote(Slice *text)
{
    for (size_t i = 0; i < COUNT_OF(curly_quotes); i++) {
        if (slice_skip_caseless(text, curly_quotes[i]))
            return true;
    }
    return false;
}

/* How long the closing double quote is that `text` starts with, straight or curly; 0 if there is none. */
static size_t closing_quote_length(Slice text, bool is_1252)
{
    Slice rest = text;
    bool found = slice_skip_caseless(&rest, "\"") || slice_skip_caseless(&rest, "\xE2\x80\x9D") ||
                 slice_skip_caseless(&rest, "\xE2\x80\x9C") ||
                 (is_1252 && (slice_skip_caseless(&rest, "\x94") || slice_skip_caseless(&rest, "\x93")));
    return found ? text.length - rest.length : 0;
}

static Slice without_closing_mark(Slice text, bool opened_by_apostrophe)
{
    for (size_t i = 0; i < COUNT_OF(curly_quotes); i++) {
        size_t length = strlen(curly_quotes[i]);
        /* A lone high byte after another is more likely the tail of a UTF-8 letter. */
        bool ends_letter =
            length == 1 && text.length > 1 && (unsigned char)text.data[text.length - 2] >= 0xC2;
        if (slice_ends_with_caseless(text, curly_quotes[i]) && !ends_letter)
            return (Slice){text.data, text.length - length};
    }
    if (slice_ends_with_caseless(text, "\"") || (opened_by_apostrophe && slice_ends_with_caseless(text, "'")))
        text.length--;
    return text;
}

/* As against a name that has the word in it. */
static bool starts_map(Slice text)
{
    if (!slice_skip_caseless(&text, "map") || (text.length > 0 && lexer_is_word_byte(text.data[0])))
        return false;
    text = slice_trim(text);
    return text.length == 0 || text.data[0] == '"' || skip_curly_quote(&text) ||
           slice_find_caseless(text, ".c2m") != NULL;
}

/* A name with no proper end runs to a comment or, where one may follow, to a `map`. Text ends at a comment
 * only after some closing mark. */
static Slice up_to_next_code(Slice text, Directive directive)
{
    bool map_may_follow = directive == DIRECTIVE_MUSIC || directive == DIRECTIVE_CHDIR;
    /* In an open string, a ; within the first word of a file's name is part of it. */
    bool within_name = text.length > 0 && text.data[0] == '"' && directive != DIRECTIVE_GOTO;
    for (size_t at = 0; at < text.length; at++) {
        Slice rest = slice_drop(text, at);
        bool after_space = at == 0 || ascii_is_space(text.data[at - 1]);
        within_name &= rest.data[0] != '.' && !ascii_is_space(rest.data[0]);
        if ((rest.data[0] != ';' || within_name) &&
            !(after_space && (slice_skip_caseless(&rest, "//") || (map_may_follow && starts_map(rest)))))
            continue;
        Slice before = slice_trim((Slice){text.data, at});
        if (directive != DIRECTIVE_SCRIPT ||
            (at > 1 && without_closing_mark(before, false).length < before.length))
            return before;
    }
    return slice_trim(text);
}

/* Goes on reading after `written`. */
static Argument take(Parser *parser, Form form, Slice written, Slice content)
{
    parser->lexer.at = written.data + written.length;
    return (Argument){form, parser_span(parser, written), parser_span(parser, content)};
}

/* In `music "+Intro map "a.c2m"`, the second quote opens the next string. */
static bool runs_into_map(const Parser *parser, Directive directive, Slice content)
{
    if ((directive != DIRECTIVE_MUSIC && directive != DIRECTIVE_CHDIR) ||
        !slice_ends_with_caseless(slice_trim(content), " map"))
        return false;
    Lexer ahead = parser->lexer;
    Token last = {.kind = TOKEN_END};
    for (Token token; (token = lexer_next(&ahead)).kind != TOKEN_END;)
        last = token;
    return last.unclosed;
}

static Argument take_string(Parser *parser, Directive directive, const Token *token)
{
    Slice content = token_content(token);
    if (parser->reading == READ_AS_THE_GAME ||
        !(token->unclosed || runs_into_map(parser, directive, content)))
        return take(parser, FORM_SOUND, token->text, content);
    Slice from_quote = slice_between(token->text.data, parser->lexer.line.data + parser->lexer.line.length);
    Slice written = up_to_next_code(from_quote, directive);
    return take(parser, FORM_UNCLOSED, written, without_closing_mark(slice_drop(written, 1), false));
}

static Argument take_bare_string(Parser *parser, Directive directive, Slice rest)
{
    Slice content = rest;
    bool curly = skip_curly_quote(&content);
    for (size_t at = 0; curly && at < content.length; at++) {
        size_t quote = closing_quote_length(slice_drop(content, at), rest.length - content.length == 1);
        if (quote > 0)
            return take(parser, FORM_CURLY, slice_between(rest.data, content.data + at + quote),
                        (Slice){content.data, at});
    }
    bool apostrophe = !curly && slice_skip_caseless(&content, "'");
    Slice written = up_to_next_code(rest, directive);
    content = without_closing_mark(slice_drop(written, (size_t)(content.data - rest.data)), apostrophe);

    /* `map = "a.c2m"` */
    const char *quote = content.length > 0 ? memchr(content.data, '"', content.length) : NULL;
    if (quote != NULL) {
        Slice quoted = slice_drop(content, (size_t)(quote - content.data) + 1);
        return take(parser, FORM_MISPLACED, written, slice_split(&quoted, "\""));
    }
    return take(parser, curly ? FORM_CURLY : FORM_BARE, written, content);
}

static Argument take_bare_label(Parser *parser, Slice rest)
{
    Slice name = up_to_next_code(rest, DIRECTIVE_GOTO);
    bool quoted =
        skip_curly_quote(&name) || slice_skip_caseless(&name, "\"") || slice_skip_caseless(&name, "'");
    slice_skip_caseless(&name, "#");
    name = slice_trim(name);
    name = slice_split(&name, " \t");
    Slice written = slice_between(rest.data, name.data + name.length);
    name = quoted ? without_closing_mark(name, true) : name;
    return take(parser, name.length > 0 ? FORM_BARE : FORM_ABSENT, written, name);
}

/* A string on the next line is taken along, so that it is not also reported as stray text. */
static Argument take_next_line(Parser *parser, Directive directive, Span keyword)
{
    Argument absent = {FORM_ABSENT, {keyword.end, keyword.end}, {keyword.end, keyword.end}};
    if (directive == DIRECTIVE_GOTO || parser->line == parser->script->source->line_count)
        return absent;
    Lexer below = lexer_start(parser_line(parser, parser->line + 1));
    Token string = lexer_next(&below);
    if (string.kind != TOKEN_STRING || below.unknown_word.length > 0)
        return absent;
    parser->in_stray_text = true;
    return (Argument){FORM_MISPLACED, absent.span, parser_span(parser, token_content(&string))};
}

static void note_bad_argument(Parser *parser, Directive directive, Span keyword, Argument argument)
{
    if (argument.form == FORM_SOUND)
        return;
    Span span = argument.span.end > argument.span.start ? argument.span : keyword;
    parser_flaw(parser, (Flaw){FLAW_BAD_ARGUMENT, span, keyword, directive, argument});
}

/* argument = STRING | LABEL. One that is absent and has an empty span at 0 makes the directive do nothing. */
Argument parse_argument(Parser *parser, Directive directive, Span keyword)
{
    Lexer before = parser->lexer;
    Slice rest = lexer_rest(&before);
    Token token = lexer_next(&parser->lexer);
    bool skipped_text = parser->lexer.unknown_word.length > before.unknown_word.length;
    Argument argument;
    if (directive == DIRECTIVE_GOTO && token.kind == TOKEN_LABEL && token.text.length > 1) {
        argument = take(parser, FORM_SOUND, token.text, token_content(&token));
    } else if (directive != DIRECTIVE_GOTO && token.kind == TOKEN_STRING &&
               !(token.unclosed && skipped_text)) {
        argument = take_string(parser, directive, &token);
    } else {
        bool is_part_of_word =
            before.unknown_word.length > 0 ||
            (skipped_text && ascii_lower(rest.data[0]) >= 'a' && ascii_lower(rest.data[0]) <= 'z');
        parser->lexer = before;
        if (parser->reading == READ_AS_THE_GAME || is_part_of_word)
            return (Argument){.form = FORM_ABSENT};
        rest = slice_trim(rest);
        if (up_to_next_code(rest, directive).length == 0)
            argument = take_next_line(parser, directive, keyword);
        else
            argument = directive == DIRECTIVE_GOTO ? take_bare_label(parser, rest)
                                                   : take_bare_string(parser, directive, rest);
        parser->garbled |= argument.form == FORM_ABSENT || argument.form == FORM_MISPLACED;
    }
    note_bad_argument(parser, directive, keyword, argument);
    return argument;
}

bool starts_text(const Parser *parser, Slice line)
{
    Slice text = slice_trim(line);
    if (parser->reading == READ_AS_MEANT && text.length > 0 && text.data[0] != '"' && skip_curly_quote(&text))
        return true;
    Lexer lexer = lexer_start(line);
    return lexer_next(&lexer).kind == TOKEN_STRING;
}

Argument parse_text_string(Parser *parser)
{
    Slice line = slice_trim(parser->lexer.line);
    Slice inside = line;
    Argument argument;
    if (parser->reading == READ_AS_MEANT && line.data[0] != '"' && skip_curly_quote(&inside)) {
        argument = take_bare_string(parser, DIRECTIVE_SCRIPT, line);
    } else {
        Token token = lexer_next(&parser->lexer);
        Slice skipped = parser->lexer.unknown_word;
        /* In `Hello"`, the quote that is missing is the first. */
        if (parser->reading == READ_AS_MEANT && token.unclosed && skipped.length > 0) {
            parser->lexer.unknown_word = (Slice){0};
            argument = take_bare_string(parser, DIRECTIVE_SCRIPT, line);
        } else {
            argument = take_string(parser, DIRECTIVE_SCRIPT, &token);
        }
    }
    note_bad_argument(parser, DIRECTIVE_SCRIPT, argument.span, argument);
    return argument;
}

#include "analyzer/p2c/keyvalues.h"

#include <limits.h>
#include <string.h>

typedef enum { LEXEME_END, LEXEME_TEXT, LEXEME_OPEN, LEXEME_CLOSE, LEXEME_CUT_STRING } Lexeme;

typedef struct {
    Arena *arena;
    const char *text;
    uint32_t length;
    Span token; /* the last one read */
    KeyValues tree;
} Reader;

static bool starts_comment(const Reader *reader, uint32_t at)
{
    return reader->text[at] == '/' && at + 1 < reader->length && reader->text[at + 1] == '/';
}

static bool is_bare(const Reader *reader, uint32_t at)
{
    if (at >= reader->length)
        return false;
    char c = reader->text[at];
    return !ascii_is_space(c) && c != '"' && c != '{' && c != '}' && !starts_comment(reader, at);
}

static uint32_t skip_blanks(Reader *reader, uint32_t at)
{
    for (;;) {
        while (at < reader->length && ascii_is_space(reader->text[at]))
            at++;
        if (at == reader->length || !starts_comment(reader, at))
            return at;
        Span comment = {at, at};
        while (at < reader->length && reader->text[at] != '\n' && reader->text[at] != '\r')
            comment.end = ++at;
        vec_push(reader->arena, &reader->tree.comments, comment);
    }
}

/* Past the closing quote, or 0 if there is none. A quote after an odd number of backslashes is text. */
static uint32_t string_end(const Reader *reader, uint32_t start)
{
    const char *end = reader->text + reader->length;
    for (const char *quote = reader->text + start;
         (quote = memchr(quote + 1, '"', (size_t)(end - quote - 1))) != NULL;) {
        const char *before = quote;
        while (before[-1] == '\\')
            before--;
        if ((quote - before) % 2 == 0)
            return (uint32_t)(quote + 1 - reader->text);
    }
    return 0;
}

static Lexeme next_token(Reader *reader)
{
    uint32_t start = skip_blanks(reader, reader->token.end);
    if (start == reader->length)
        return LEXEME_END;
    char first = reader->text[start];
    uint32_t end = start + 1;
    reader->token = (Span){start, end};
    if (first == '{' || first == '}')
        return first == '{' ? LEXEME_OPEN : LEXEME_CLOSE;

    bool glued;
    if (first == '"') {
        end = string_end(reader, start);
        if (end == 0)
            return LEXEME_CUT_STRING;
        glued = is_bare(reader, end);
    } else {
        while (is_bare(reader, end))
            end++;
        glued = end < reader->length && reader->text[end] == '"';
    }
    reader->token.end = end;
    if (glued && reader->tree.glued.end == 0)
        reader->tree.glued = reader->token;
    return LEXEME_TEXT;
}

static BreakKind break_at(Reader *reader, BreakKind kind, Span span)
{
    reader->tree.break_span = span;
    return kind;
}

/* pair = text (text | "{" pair* "}") */
static BreakKind read_root(Reader *reader)
{
    KeyValues *tree = &reader->tree;
    size_t open[NESTING_LIMIT];
    uint8_t depth = 0;
    do {
        Lexeme lexeme = next_token(reader);
        Span key = reader->token;
        if (lexeme == LEXEME_END)
            return depth == 0 ? break_at(reader, BREAK_EMPTY, key)
                              : break_at(reader, BREAK_OPEN_BLOCK, tree->pairs.items[open[depth - 1]].key);
        if (lexeme == LEXEME_CLOSE && depth > 0) {
            Pair *block = &tree->pairs.items[open[--depth]];
            block->inner = (uint32_t)(tree->pairs.count - open[depth] - 1);
            block->value.end = key.end;
            continue;
        }
        if (lexeme != LEXEME_TEXT)
            return break_at(reader, lexeme == LEXEME_CUT_STRING ? BREAK_OPEN_STRING : BREAK_NO_KEY, key);

        lexeme = next_token(reader);
        if (lexeme == LEXEME_CUT_STRING)
            return break_at(reader, BREAK_OPEN_STRING, reader->token);
        if (lexeme == LEXEME_END || lexeme == LEXEME_CLOSE)
            return break_at(reader, BREAK_NO_VALUE, key);
        if (lexeme == LEXEME_OPEN && depth == NESTING_LIMIT)
            return break_at(reader, BREAK_TOO_DEEP, key);
        vec_push(reader->arena, &tree->pairs, (Pair){key, reader->token, 0, depth, lexeme == LEXEME_OPEN});
        if (lexeme == LEXEME_OPEN)
            open[depth++] = tree->pairs.count - 1;
    } while (depth > 0);
    return next_token(reader) == LEXEME_END ? BREAK_NONE : break_at(reader, BREAK_AFTER_ROOT, reader->token);
}

KeyValues keyvalues_read(Arena *arena, const Source *source, size_t length)
{
    uint32_t start = source->line_starts[0];
    Reader reader = {arena, source->text.data, (uint32_t)length, {start, start}};
    reader.tree.break_kind = read_root(&reader);
    return reader.tree;
}

const Pair *pair_find(const Source *source, const Pair *block, Slice key)
{
    for (EACH_PAIR(child, block)) {
        if (name_is(pair_key(source, child), key))
            return child;
    }
    return NULL;
}

/* strtod alone would take hexadecimal, `inf` and `nan` too. */
static bool read_real(Slice word, double *number)
{
    int whole;
    if (slice_to_int(word, &whole)) {
        *number = whole;
        return true;
    }
    char copy[64];
    if (word.length == 0 || word.length >= sizeof copy)
        return false;
    memcpy(copy, word.data, word.length);
    copy[word.length] = '\0';
    char *end;
    *number = strtod(copy, &end);
    return end == copy + word.length && strspn(copy, "0123456789+-.eE") == word.length;
}

bool pair_reals(const Source *source, const Pair *pair, double *numbers, size_t count)
{
    if (pair == NULL)
        return false;
    Slice text = pair_text(source, pair);
    size_t found = 0;
    for (size_t at = 0; at < text.length; at++) {
        size_t start = at;
        while (at < text.length && !ascii_is_space(text.data[at]))
            at++;
        if (at > start &&
            (found == count || !read_real((Slice){text.data + start, at - start}, &numbers[found++])))
            return false;
    }
    return found == count;
}

bool pair_ints(const Source *source, const Pair *pair, int *numbers, size_t count)
{
    double reals[3];
    if (!pair_reals(source, pair, reals, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (reals[i] < INT_MIN || reals[i] > INT_MAX || reals[i] != (int)reals[i])
            return false;
    }
    for (size_t i = 0; i < count; i++)
        numbers[i] = (int)reals[i];
    return true;
}

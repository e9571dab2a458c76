/* Valve's KeyValues text: `key value` or `key { ... }`, with // comments. */
#pragma once

#include "analyzer/base/source.h"
#include "analyzer/base/vec.h"

enum { NESTING_LIMIT = 32 };

/* Pairs lie in one array in the order of the text, so a block is followed by all that it holds. */
typedef struct {
    Span key;       /* with its quotes, if it has any */
    Span value;     /* the same; of a block, from brace to brace */
    uint32_t inner; /* how many pairs it holds, at any depth */
    uint8_t depth;  /* 0 for the root */
    bool is_block;
} Pair;

typedef enum {
    BREAK_NONE,
    BREAK_EMPTY,
    BREAK_OPEN_STRING,
    BREAK_OPEN_BLOCK,
    BREAK_NO_VALUE,
    BREAK_NO_KEY,
    BREAK_TOO_DEEP,
    BREAK_AFTER_ROOT,
} BreakKind;

typedef VEC(Span) Comments; /* each from its // to the end of its line */

/* Reading stops at the first break, and `pairs` is then only good for walking from first to last. */
typedef struct {
    VEC(Pair) pairs;
    Comments comments;
    BreakKind break_kind;
    Span break_span;
    Span glued; /* the first token that touches the next with one quote between them; empty if none does */
} KeyValues;

/* Reads the first `length` bytes, which should hold one root pair. */
KeyValues keyvalues_read(Arena *arena, const Source *source, size_t length);

/* `for (EACH_PAIR(child, block))` walks what lies directly in a block. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is a name. */
#define EACH_PAIR(child, block)        \
    const Pair *child = (block) + 1;   \
    child <= (block) + (block)->inner; \
    child += child->inner + 1
/* NOLINTEND(bugprone-macro-parentheses) */

/* A token without its quotes. Escapes stay as they are written. */
static inline Slice token_text(const Source *source, Span token)
{
    uint32_t quote = token.end - token.start >= 2 && source->text.data[token.start] == '"';
    return source_slice(source, (Span){token.start + quote, token.end - quote});
}

static inline Slice pair_key(const Source *source, const Pair *pair)
{
    return token_text(source, pair->key);
}

/* Empty for a block. */
static inline Slice pair_text(const Source *source, const Pair *pair)
{
    return token_text(source, pair->is_block ? (Span){pair->value.start, pair->value.start} : pair->value);
}

/* What a finding points at: the key and its value, or a block's key alone. */
static inline Span pair_span(const Pair *pair)
{
    return pair->is_block ? pair->key : span_join(pair->key, pair->value);
}

/* A Slice in a static table. */
#define NAME(literal)                   \
    {                                   \
        "" literal, sizeof(literal) - 1 \
    }

/* Names match in any letter case. */
static inline bool name_is(Slice text, Slice name)
{
    return text.length == name.length && slice_equal_caseless(text, name);
}

/* Which of the names it is, or `count`. */
static inline size_t name_place(Slice text, const Slice *names, size_t count)
{
    size_t place = 0;
    while (place < count && !name_is(text, names[place]))
        place++;
    return place;
}

/* The first pair of that key, in any letter case, directly in `block`; or NULL. */
const Pair *pair_find(const Source *source, const Pair *block, Slice key);

/* Whether the value is exactly `count` numbers, which is at most 3. `pair` may be NULL. */
bool pair_reals(const Source *source, const Pair *pair, double *numbers, size_t count);

/* The same for whole numbers, which may be written as `3.000000`. */
bool pair_ints(const Source *source, const Pair *pair, int *numbers, size_t count);

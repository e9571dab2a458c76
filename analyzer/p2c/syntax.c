/* A lost quote, brace or value only breaks the text further down, so each has a search for where it began. */
#include "analyzer/p2c/syntax.h"

#include "analyzer/base/plain_text.h"

static const char root_name[] = "portal2_puzzle";

typedef struct {
    Arena *arena;
    const Source *source;
    const KeyValues *tree;
} Text;

/* A token's start, for a message. */
static const char *shown(const Text *text, Span token)
{
    Slice rest = token_text(text->source, token);
    Slice line = slice_split(&rest, "\r\n");
    return slice_copy(text->arena, (Slice){line.data, MIN(line.length, 60)}).data;
}

/* How deep a block of that key belongs, or 0 if the format has none. */
static unsigned usual_depth(Slice key)
{
    static const struct {
        const char *key;
        unsigned depth;
    } blocks[] = {{"Voxels", 1},     {"Items", 1},   {"Connections", 1}, {"Voxel", 2},   {"Item", 2},
                  {"Connection", 2}, {"Portal0", 2}, {"Portal1", 2},     {"Portal2", 2}, {"Solid", 2}};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        if (slice_is_caseless(key, blocks[i].key))
            return blocks[i].depth;
    }
    int number;
    return slice_skip_caseless(&key, "Z") && slice_to_int(key, &number) ? 3 : 0;
}

/* The last block before `pair` at that depth. There is always one for a depth less than its own. */
static const Pair *block_before(const Pair *pair, unsigned depth)
{
    do
        pair--;
    while (pair->depth > 0 && (pair->depth != depth || !pair->is_block));
    return pair;
}

static Defect blame_brace(const Text *text, const Pair *pair, unsigned depth)
{
    if (pair->depth > depth) {
        const Pair *open = block_before(pair, pair->depth - 1u);
        return (Defect){open->key,
                        arena_printf(text->arena, "\"%s\" is still open at the \"%s\" on line %u",
                                     shown(text, open->key), shown(text, pair->key),
                                     source_line_at(text->source, pair->key.start)),
                        "close it with a `}` before that"};
    }
    const Pair *closed = block_before(pair, pair->depth);
    if (closed->depth == 0)
        return (Defect){0};
    return (Defect){{closed->value.end - 1, closed->value.end},
                    arena_printf(text->arena, "this `}` closes \"%s\" too early", shown(text, closed->key)),
                    "take it out, or add the `{` that it was meant to close"};
}

static Defect lacks_value(const Text *text, Span key)
{
    Slice name = token_text(text->source, key);
    bool is_block = usual_depth(name) > 0 || slice_is_caseless(name, root_name);
    return (Defect){key, arena_printf(text->arena, "\"%s\" has no value", shown(text, key)),
                    is_block ? "put its value after it, or the `{` that opens its block"
                             : "put its value after it; a value with spaces needs quotes around it"};
}

static bool is_split(const Text *text, const Pair *pair)
{
    Slice between = source_slice(text->source, (Span){pair->key.end, pair->value.start});
    return !pair->is_block && slice_contains(between, '\n');
}

/* After a lost value each later value is read as a key, and takes the key from the line below. */
static Span first_shifted(const Text *text)
{
    const KeyValues *tree = text->tree;
    Span first = {0};
    for (size_t i = tree->pairs.count; i-- > 0 && !tree->pairs.items[i].is_block;) {
        if (is_split(text, &tree->pairs.items[i]))
            first = tree->pairs.items[i].key;
    }
    return first;
}

static Defect find_cause(const Text *text)
{
    const KeyValues *tree = text->tree;
    vec_each (const Pair, pair, &tree->pairs) {
        if (tree->glued.end > 0 && tree->glued.start < pair->key.end)
            break;
        unsigned depth = pair->is_block && pair->depth > 0 ? usual_depth(pair_key(text->source, pair)) : 0;
        Defect defect = depth > 0 && depth != pair->depth ? blame_brace(text, pair, depth) : (Defect){0};
        if (defect.what != NULL)
            return defect;
    }
    if (tree->glued.end > 0)
        return (Defect){tree->glued, "a quote is missing here, or there is one too many",
                        "put one quote at each end of the text, and write a quote inside it as \\\""};
    bool is_shifted = tree->break_kind == BREAK_NO_VALUE || tree->break_kind == BREAK_NO_KEY;
    Span shifted = is_shifted ? first_shifted(text) : (Span){0};
    return shifted.end > 0 ? lacks_value(text, shifted) : (Defect){0};
}

static Defect describe_break(const Text *text)
{
    static const char cut_short[] = "if the file was cut short, go back to an earlier copy; if not, add the";
    Span span = text->tree->break_span;
    switch (text->tree->break_kind) {
    case BREAK_OPEN_STRING:
        return (Defect){span, "the file ends inside this text",
                        arena_printf(text->arena, "%s `\"`", cut_short)};
    case BREAK_OPEN_BLOCK:
        return (Defect){span, arena_printf(text->arena, "the file ends inside \"%s\"", shown(text, span)),
                        arena_printf(text->arena, "%s `}`", cut_short)};
    case BREAK_NO_VALUE:
        if (slice_trim(slice_drop(text->source->text, span.end)).length > 0)
            return lacks_value(text, span);
        return (Defect){span, arena_printf(text->arena, "the file ends after \"%s\"", shown(text, span)),
                        arena_printf(text->arena, "%s rest", cut_short)};
    case BREAK_NO_KEY:
        return (Defect){span, "this brace has no key before it",
                        "name the block, as in `\"Item\" {`, or look above for a key without a value"};
    case BREAK_TOO_DEEP:
        return (Defect){span, arena_printf(text->arena, "blocks lie more than %d deep here", NESTING_LIMIT),
                        "a puzzle's blocks lie at most 4 deep; look for missing `}`"};
    case BREAK_AFTER_ROOT:
        return (Defect){span, "this stands after the `}` that ends the puzzle",
                        "take it out, or look above for a `}` too many"};
    default:
        return (Defect){span, "the file holds no puzzle", "a puzzle starts with `\"portal2_puzzle\" {`"};
    }
}

static Defect check_root(const Text *text)
{
    const KeyValues *tree = text->tree;
    const Pair *root = tree->pairs.count > 0 ? tree->pairs.items : NULL;
    if (root == NULL && tree->break_kind != BREAK_NO_KEY && tree->break_kind != BREAK_NO_VALUE)
        return (Defect){0};
    Span key = root != NULL ? root->key : tree->break_span;
    if (slice_is_caseless(token_text(text->source, key), root_name) && (root == NULL || root->is_block))
        return (Defect){0};
    return (Defect){key, "it does not start with `\"portal2_puzzle\" {`",
                    "correct the start, or give a file of another kind another extension"};
}

static Defect check_lengths(const Text *text)
{
    for (EACH_PAIR(list, text->tree->pairs.items)) {
        if (list->inner <= LIST_LIMIT || name_is(pair_key(text->source, list), SLICE("Voxels")))
            continue;
        size_t count = 0;
        for (EACH_PAIR(entry, list))
            count++;
        if (count > LIST_LIMIT)
            return (Defect){
                list->key,
                arena_printf(text->arena, "\"%s\" holds %zu entries", shown(text, list->key), count),
                arena_printf(text->arena, "c2glint reads at most %d", LIST_LIMIT)};
    }
    return (Defect){0};
}

Defect syntax_read(Arena *arena, const Source *source, KeyValues *tree)
{
    /* The game takes a NUL for the end of the text, so any after it are harmless. */
    Slice bytes = source->text;
    while (bytes.length > 0 && bytes.data[bytes.length - 1] == '\0')
        bytes.length--;
    Text text = {arena, source, tree};
    Defect defect = {0};
    if (!slice_contains(bytes, '\0')) {
        *tree = keyvalues_read(arena, source, bytes.length);
        defect = check_root(&text);
        if (defect.what == NULL && tree->break_kind == BREAK_NONE)
            return check_lengths(&text);
    }
    const char *not_text = describe_not_text(bytes);
    if (not_text != NULL)
        return (Defect){{source->line_starts[0], source->line_starts[0]},
                        arena_printf(arena, "it is %s", not_text),
                        "save it as plain text: in Notepad, choose Save As and the encoding UTF-8"};
    if (defect.what == NULL)
        defect = find_cause(&text);
    return defect.what != NULL ? defect : describe_break(&text);
}

#include "analyzer/base/source.h"

#include <string.h>

#include "analyzer/base/utf8.h"
#include "analyzer/base/vec.h"

Source *source_new(Arena *arena, const char *path, Slice text)
{
    VEC(uint32_t) starts = {0};
    Slice rest = text;
    slice_skip_caseless(&rest, "\xEF\xBB\xBF");
    for (;;) {
        vec_push(arena, &starts, (uint32_t)(text.length - rest.length));
        const char *end = rest.length > 0 ? memchr(rest.data, '\n', rest.length) : NULL;
        if (end == NULL)
            break;
        rest = slice_drop(rest, (size_t)(end - rest.data) + 1);
    }
    Source *source = arena_new(arena, Source);
    *source = (Source){path, NULL, text, starts.items, (uint32_t)starts.count};
    return source;
}

Span source_line(const Source *source, uint32_t line)
{
    Span span = {source->line_starts[line - 1],
                 line < source->line_count ? source->line_starts[line] - 1 : (uint32_t)source->text.length};
    while (span.end > span.start && source->text.data[span.end - 1] == '\r')
        span.end--;
    return span;
}

uint32_t source_line_at(const Source *source, uint32_t offset)
{
    uint32_t first = 0;
    for (uint32_t past = source->line_count; past - first > 1;) {
        uint32_t middle = first + (past - first) / 2;
        if (source->line_starts[middle] <= offset)
            first = middle;
        else
            past = middle;
    }
    return first + 1;
}

Position source_position(const Source *source, uint32_t offset)
{
    uint32_t line = source_line_at(source, offset);
    Span before = {MIN(source->line_starts[line - 1], offset), offset};
    return (Position){line, (uint32_t)utf8_length(source_slice(source, before)) + 1};
}

const char *source_line_end(const Source *source)
{
    return source->line_count > 1 && source->text.data[source_line(source, 1).end] == '\r' ? "\r\n" : "\n";
}

#include "analyzer/base/source.h"

#include <string.h>

#include "analyzer/base/utf8.h"
#include "analyzer/base/vec.h"

/* Columns on a long line are counted from the nearest of these. There is one for every STRIDE bytes. */
enum { STRIDE = 1024 };
typedef struct Milestone {
    uint32_t offset; /* of the first character that starts in this stride */
    uint32_t column;
} Milestone;

static const Milestone *place_milestones(Arena *arena, const Source *source)
{
    Milestone *milestones = NULL;
    for (uint32_t number = 1; number <= source->line_count; number++) {
        uint32_t end =
            number < source->line_count ? source->line_starts[number] : (uint32_t)source->text.length;
        Milestone at = {source->line_starts[number - 1], 1};
        if (end - at.offset <= STRIDE)
            continue;
        if (milestones == NULL)
            milestones = arena_array(arena, Milestone, source->text.length / STRIDE + 1);
        for (uint32_t next = (at.offset / STRIDE + 1) * STRIDE; next < end; next += STRIDE) {
            uint32_t stop = next;
            while (stop < end && stop < next + 3 && (source->text.data[stop] & 0xC0) == 0x80)
                stop++;
            at = (Milestone){stop, at.column +
                                       (uint32_t)utf8_length(source_slice(source, (Span){at.offset, stop}))};
            milestones[next / STRIDE] = at;
        }
    }
    return milestones;
}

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
    source->milestones = place_milestones(arena, source);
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
    Milestone from = {MIN(source->line_starts[line - 1], offset), 1};
    const Milestone *near = source->milestones != NULL ? &source->milestones[offset / STRIDE] : &from;
    if (near->offset > from.offset && near->offset <= offset)
        from = *near;
    return (Position){line,
                      from.column + (uint32_t)utf8_length(source_slice(source, (Span){from.offset, offset}))};
}

const char *source_line_end(const Source *source)
{
    return source->line_count > 1 && source->text.data[source_line(source, 1).end] == '\r' ? "\r\n" : "\n";
}

/* The text of one file, and places in it. */
#pragma once

#include <stdint.h>

#include "analyzer/base/slice.h"

/* Byte offsets into a source; the end is exclusive. */
typedef struct {
    uint32_t start;
    uint32_t end;
} Span;

/* Both count from 1, and the column counts characters. */
typedef struct {
    uint32_t line;
    uint32_t column;
} Position;

typedef struct {
    const char *path;   /* as shown to the user */
    struct Entry *file; /* where it was read from, if anywhere */
    Slice text;         /* every byte, a byte order mark too */
    const uint32_t *line_starts;
    uint32_t line_count;                /* what follows the last line end is a line, even if empty */
    const struct Milestone *milestones; /* NULL unless a line is long */
} Source;

typedef struct {
    const Source *source;
    Span span;
} Location;

/* The path and the text must outlive the source. */
Source *source_new(Arena *arena, const char *path, Slice text);

static inline Slice source_slice(const Source *source, Span span)
{
    return (Slice){source->text.data + span.start, span.end - span.start};
}

/* The span of a slice of the source's text. */
static inline Span source_span(const Source *source, Slice part)
{
    uint32_t start = (uint32_t)(part.data - source->text.data);
    return (Span){start, start + (uint32_t)part.length};
}

static inline Span span_join(Span a, Span b)
{
    return (Span){MIN(a.start, b.start), MAX(a.end, b.end)};
}

/* A line without its line end or byte order mark. */
Span source_line(const Source *source, uint32_t line);
uint32_t source_line_at(const Source *source, uint32_t offset);
Position source_position(const Source *source, uint32_t offset);

/* "\r\n" or "\n", as the first line ends. */
const char *source_line_end(const Source *source);

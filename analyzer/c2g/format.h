/* A line of text is a printf format. This splits one into its pieces and shows it. */
#pragma once

#include <stdint.h>

#include "analyzer/base/buffer.h"

typedef enum {
    PIECE_PLAIN,
    PIECE_PERCENT, /* %% */
    PIECE_INTEGER,
    PIECE_BAD, /* any other conversion, or one that is cut short */
} PieceKind;

typedef struct {
    PieceKind kind;
    Slice text;
    Slice flags;
    int width;
    int precision; /* negative if not given */
    char conversion;
} Piece;

/* Takes the first piece of `*format`, which must not be empty. */
Piece format_take(Slice *format);

/* Appends what the screen shows, apart from its capitals. A conversion without a value shows 0. */
void format_show(Buffer *out, Slice format, const int32_t *values, size_t count);

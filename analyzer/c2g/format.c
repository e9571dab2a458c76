#include "analyzer/c2g/format.h"

#include <string.h>

enum { WIDEST = 999 };

static bool starts_with_any(Slice text, const char *bytes)
{
    return text.length > 0 && text.data[0] != '\0' && strchr(bytes, text.data[0]) != NULL;
}

static int take_count(Slice *text)
{
    int count = 0;
    for (; starts_with_any(*text, "0123456789"); *text = slice_drop(*text, 1))
        count = MIN(count * 10 + text->data[0] - '0', WIDEST);
    return count;
}

/* conversion = "%" [flags] [width] ["." precision] ["h" | "l"] letter */
static Piece take_conversion(Slice *format)
{
    Piece piece = {.kind = PIECE_BAD, .precision = -1};
    Slice rest = slice_drop(*format, 1);
    for (piece.flags.data = rest.data; starts_with_any(rest, "-+ #0"); piece.flags.length++)
        rest = slice_drop(rest, 1);
    piece.width = take_count(&rest);
    if (slice_skip_caseless(&rest, "."))
        piece.precision = take_count(&rest);
    size_t sizes = 0;
    for (; starts_with_any(rest, "hl"); sizes++)
        rest = slice_drop(rest, 1);
    /* `ll` would take two of the game's values. */
    if (starts_with_any(rest, "diuxXoc") && sizes <= 1)
        piece.kind = PIECE_INTEGER;
    if (rest.length > 0 && (unsigned char)rest.data[0] < 0x80) {
        piece.conversion = rest.data[0];
        rest = slice_drop(rest, 1);
    }
    piece.text = slice_between(format->data, rest.data);
    *format = rest;
    return piece;
}

Piece format_take(Slice *format)
{
    const char *start = format->data;
    if (slice_skip_caseless(format, "%%"))
        return (Piece){PIECE_PERCENT, .text = {start, 2}};
    if (start[0] == '%')
        return take_conversion(format);
    const char *percent = memchr(start, '%', format->length);
    Slice plain = percent != NULL ? slice_between(start, percent) : *format;
    *format = slice_drop(*format, plain.length);
    return (Piece){PIECE_PLAIN, .text = plain};
}

static void show_integer(Buffer *out, const Piece *piece, int32_t value)
{
    /* Rebuilt from checked parts, so no text of the script reaches printf as a format. */
    Buffer format = {0};
    buffer_putc(&format, '%');
    for (const char *flag = piece->conversion == 'c' ? "-" : "-+ #0"; *flag != '\0'; flag++) {
        if (slice_contains(piece->flags, *flag))
            buffer_putc(&format, *flag);
    }
    buffer_printf(&format, "*.*%c", piece->conversion == 'c' ? 's' : piece->conversion);
    if (piece->conversion == 'c')
        buffer_printf(out, buffer_string(&format), piece->width, 1,
                      (char[]){(char)(value >= ' ' && value <= '~' ? value : '?'), 0});
    else
        buffer_printf(out, buffer_string(&format), piece->width, piece->precision, (int)value);
    buffer_free(&format);
}

void format_show(Buffer *out, Slice format, const int32_t *values, size_t count)
{
    for (size_t used = 0; format.length > 0;) {
        Piece piece = format_take(&format);
        if (piece.kind == PIECE_INTEGER) {
            show_integer(out, &piece, used < count ? values[used] : 0);
            used++;
        } else {
            buffer_add(out, piece.kind == PIECE_PERCENT ? SLICE("%") : piece.text);
        }
    }
}

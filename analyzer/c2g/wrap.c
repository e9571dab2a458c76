#include "analyzer/c2g/wrap.h"

#include "analyzer/base/utf8.h"
#include "analyzer/c2g/format.h"

size_t text_width(Slice format, const int32_t *values, size_t count)
{
    if (!slice_contains(format, '%'))
        return utf8_length(format);
    Buffer shown = {0};
    format_show(&shown, format, values, count);
    size_t width = utf8_length(buffer_slice(&shown));
    buffer_free(&shown);
    return width;
}

typedef struct {
    Slice text;
    size_t value_count;
} Row;

/* The longest start of the text that fits: up to a space if there is one, and never within a conversion. */
static Row first_row(Slice text, const int32_t *values, size_t count, size_t max)
{
    Row at_space = {{text.data, 0}, 0};
    Row row = at_space;
    size_t width = 0;
    for (Slice rest = text; rest.length > 0;) {
        if (rest.data[0] == ' ' && slice_trim(row.text).length > 0)
            at_space = row;
        size_t taken = 0;
        if (rest.data[0] == '%') {
            Piece piece = format_take(&rest);
            taken = piece.kind == PIECE_INTEGER && row.value_count < count;
            width += text_width(piece.text, values + row.value_count, taken);
        } else {
            utf8_take(&rest);
            width++;
        }
        if (width > max)
            return at_space.text.length > 0 ? at_space : row;
        row = (Row){slice_between(text.data, rest.data), row.value_count + taken};
    }
    return row;
}

bool text_wrap(Buffer *out, const Source *source, const TextLine *line, const int32_t *values, size_t max)
{
    Slice indent = source_slice(source, (Span){source_line(source, line->line).start, line->text.span.start});
    size_t used = 0;
    for (Slice rest = source_slice(source, line->text.content);;) {
        Row row = first_row(rest, values + used, line->value_count - used, max);
        if (row.text.length == 0)
            return false;
        buffer_putc(out, '"');
        buffer_add(out, row.text);
        buffer_putc(out, '"');
        rest = slice_trim(slice_drop(rest, row.text.length));
        for (size_t past = rest.length > 0 ? used + row.value_count : line->value_count; used < past;
             used++) {
            buffer_putc(out, ' ');
            buffer_add(out, source_slice(source, line->values[used]->span));
        }
        if (rest.length == 0)
            return true;
        buffer_puts(out, source_line_end(source));
        buffer_add(out, indent);
    }
}

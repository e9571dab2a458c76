#include "analyzer/play/screen.h"

#include "analyzer/base/utf8.h"
#include "analyzer/c2g/format.h"

static ScreenRow row_of(Arena *arena, const Script *script, const TextLine *line, const Stepper *stepper)
{
    int32_t values[TEXT_VALUE_LIMIT] = {0};
    for (size_t i = 0; i < line->value_count; i++)
        values[i] = stepper_text_value(stepper, line, i);
    Buffer filled = {0};
    Buffer text = {0};
    format_show(&filled, source_slice(script->source, line->text.content), values, line->value_count);
    utf8_add_printable(&text, buffer_slice(&filled));
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] >= 'a' && text.data[i] <= 'z')
            text.data[i] -= 'a' - 'A';
    }
    Slice whole = slice_of(buffer_finish(&text, arena));
    buffer_free(&filled);

    Slice rest = whole;
    for (size_t width = 0; width < SCREEN_WIDTH && rest.length > 0; width++)
        utf8_take(&rest);
    return (ScreenRow){line->line, slice_copy(arena, slice_between(whole.data, rest.data)).data, rest.data};
}

ScreenRows screen_rows(Arena *arena, const Script *script, const TextBlock *block, const Stepper *stepper)
{
    ScreenRows rows = {0};
    vec_each (const TextLine, line, block)
        vec_push(arena, &rows, row_of(arena, script, line, stepper));
    return rows;
}

static void draw_edge(Buffer *out, const char *indent)
{
    buffer_printf(out, "%s+", indent);
    buffer_repeat(out, '-', SCREEN_WIDTH);
    buffer_puts(out, "+\n");
}

void screen_draw(Buffer *out, ScreenRows rows, const char *indent)
{
    draw_edge(out, indent);
    for (size_t i = 0; i < SCREEN_HEIGHT; i++) {
        ScreenRow row = i < rows.count ? rows.items[i] : (ScreenRow){0, "", ""};
        buffer_printf(out, "%s|%s", indent, row.shown);
        buffer_repeat(out, ' ', SCREEN_WIDTH - utf8_length(slice_of(row.shown)));
        buffer_putc(out, '|');
        if (slice_trim(slice_of(row.overflow)).length > 0)
            buffer_printf(out, "%s  <- too wide", row.overflow);
        buffer_putc(out, '\n');
    }
    draw_edge(out, indent);
    for (size_t i = SCREEN_HEIGHT; i < rows.count; i++)
        buffer_printf(out, "%s %s%s  <- below the screen\n", indent, rows.items[i].shown,
                      rows.items[i].overflow);
}

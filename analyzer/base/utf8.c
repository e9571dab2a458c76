#include "analyzer/base/utf8.h"

uint32_t utf8_take(Slice *text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text->data;
    size_t size = bytes[0] < 0xC0 || bytes[0] > 0xF4 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t character = size == 1 ? bytes[0] : bytes[0] & (0x7Fu >> size);
    bool valid = size == 1 ? character < 0x80 : size <= text->length;
    for (size_t i = 1; valid && i < size; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        character = character << 6 | (bytes[i] & 0x3Fu);
    }
    valid = valid && character >= smallest[size] && character <= 0x10FFFF && (character >> 11) != 0x1B;
    *text = slice_drop(*text, valid ? size : 1);
    return valid ? character : UTF8_REPLACEMENT;
}

size_t utf8_length(Slice text)
{
    if (slice_is_ascii(text))
        return text.length;
    size_t length = 0;
    for (; text.length > 0; length++)
        utf8_take(&text);
    return length;
}

void utf8_put(Buffer *out, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_putc(out, (char)(leads[trailing] | character >> (6 * trailing)));
    while (trailing-- > 0)
        buffer_putc(out, (char)(0x80 | (character >> (6 * trailing) & 0x3F)));
}

/* C0 and C1 controls, and the marks that break a line or turn the direction of writing. */
static bool is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

static void convert(Buffer *out, Slice text, bool keep_controls)
{
    while (text.length > 0) {
        size_t plain = 0;
        while (plain < text.length && text.data[plain] >= ' ' && text.data[plain] <= '~')
            plain++;
        buffer_add(out, (Slice){text.data, plain});
        text = slice_drop(text, plain);
        if (text.length == 0)
            break;
        uint32_t character = utf8_take(&text);
        if (!keep_controls && is_control(character))
            character = character == '\t' ? ' ' : UTF8_REPLACEMENT;
        utf8_put(out, character);
    }
}

void utf8_add_valid(Buffer *out, Slice text)
{
    convert(out, text, true);
}

void utf8_add_printable(Buffer *out, Slice text)
{
    convert(out, text, false);
}

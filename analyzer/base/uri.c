#include "analyzer/base/uri.h"

#include <string.h>

void uri_add_path(Buffer *out, const char *path)
{
    Slice rest = slice_of(path);
    if (rest.length > 2 && rest.data[1] == ':' && rest.data[2] == '/') {
        buffer_printf(out, "file:///%c:", rest.data[0]);
        rest = slice_drop(rest, 2);
    } else if (path[0] == '/') {
        buffer_puts(out, path[1] == '/' ? "file:" : "file://");
    }
    for (size_t i = 0; i < rest.length; i++) {
        char c = rest.data[i];
        if ((ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || ascii_is_digit(c) ||
            strchr("/-._~", c) != NULL)
            buffer_putc(out, c);
        else
            buffer_printf(out, "%%%02X", (unsigned char)c);
    }
}

static int hex_digit(char c)
{
    c = ascii_lower(c);
    return ascii_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static void add_unescaped(Buffer *out, Slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '%' && i + 2 < text.length && hex_digit(text.data[i + 1]) >= 0 &&
            hex_digit(text.data[i + 2]) >= 0) {
            c = (char)(hex_digit(text.data[i + 1]) * 16 + hex_digit(text.data[i + 2]));
            i += 2;
        }
        buffer_putc(out, c);
    }
}

static bool starts_with_drive(Slice path)
{
    return path.length >= 2 && path.data[1] == ':';
}

bool uri_decode_path(Buffer *out, Slice uri, bool on_windows)
{
    if (!slice_skip_caseless(&uri, "file:"))
        return false;
    Buffer decoded = {0};
    add_unescaped(&decoded, uri);
    Slice path = buffer_slice(&decoded);
    if (slice_skip_caseless(&path, "//localhost/") || slice_skip_caseless(&path, "///"))
        path = (Slice){path.data - 1, path.length + 1};
    Slice bare = path;
    bool has_server = slice_skip_caseless(&bare, "//");
    bool is_absolute = has_server || slice_skip_caseless(&bare, "/");
    bool names_file = is_absolute && (on_windows || !has_server) && !slice_contains(path, '\0');
    if (names_file)
        buffer_add(out, on_windows && starts_with_drive(bare) ? bare : path);
    buffer_free(&decoded);
    return names_file;
}

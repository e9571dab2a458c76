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

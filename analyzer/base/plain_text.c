#include "analyzer/base/plain_text.h"

const char *describe_not_text(Slice bytes)
{
    Slice start = bytes;
    slice_skip_caseless(&start, "\xEF\xBB\xBF");
    if (slice_skip_caseless(&start, "\xFF\xFE") || slice_skip_caseless(&start, "\xFE\xFF"))
        return "UTF-16 text, which Notepad also calls Unicode";
    if (slice_skip_caseless(&start, "{\\rtf"))
        return "a Rich Text (RTF) document";
    if (slice_skip_caseless(&start, "PK\x03\x04"))
        return "a zip or a Word document";
    if (slice_contains(bytes, '\0')) {
        bool alternates = bytes.length >= 4 && !bytes.data[0] == !bytes.data[2] &&
                          !bytes.data[1] == !bytes.data[3] && !bytes.data[0] != !bytes.data[1];
        return alternates ? "UTF-16 text" : "binary data";
    }
    if (!slice_contains(bytes, '\n') && slice_contains(slice_trim(bytes), '\r'))
        return "text with old Mac line ends (CR alone)";
    return NULL;
}

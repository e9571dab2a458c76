#include "analyzer/report/json_text.h"

#include "analyzer/base/utf8.h"

json_t *json_text(Slice text)
{
    if (slice_is_ascii(text))
        return json_stringn_nocheck(text.length > 0 ? text.data : "", text.length);
    Buffer valid = {0};
    utf8_add_valid(&valid, text);
    json_t *string = json_stringn_nocheck(valid.data, valid.length);
    buffer_free(&valid);
    return string;
}

static int add_bytes(const char *bytes, size_t length, void *out)
{
    buffer_add(out, (Slice){bytes, length});
    return 0;
}

void json_append(Buffer *out, json_t *value)
{
    json_dump_callback(value, add_bytes, out, JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    json_decref(value);
}

#include "apps/lsp/framing.h"

#include <string.h>

/* Of a longer line only the end is kept, where the next message's header may have begun. */
enum { LINE_LIMIT = 1024 };

static const char length_name[] = "Content-Length:";

static const char *lose_track(Framer *framer, const char *fault)
{
    bool was_lost = framer->lost;
    *framer = (Framer){framer->pending, .lost = true};
    return was_lost ? NULL : fault;
}

/* Returns what stands before the `Content-Length: N` that ends the line; its data is NULL if none does. */
static Slice read_length(Slice line, size_t *length)
{
    size_t start = line.length;
    while (start > 0 && ascii_is_digit(line.data[start - 1]))
        start--;
    Slice name = slice_trim((Slice){line.data, start});
    if (start == line.length || !slice_ends_with_caseless(name, length_name))
        return (Slice){0};
    *length = 0;
    for (size_t i = start; i < line.length && *length <= MESSAGE_SIZE_LIMIT; i++)
        *length = *length * 10 + (size_t)(line.data[i] - '0');
    return (Slice){name.data, name.length - strlen(length_name)};
}

static bool is_other_header(Slice line)
{
    size_t length = 0;
    for (; length < line.length; length++) {
        char c = ascii_lower(line.data[length]);
        if ((c < 'a' || c > 'z') && !ascii_is_digit(c) && c != '-')
            break;
    }
    return length > 0 && length < line.length && line.data[length] == ':' &&
           !slice_skip_caseless(&line, length_name);
}

/* Returns the line's fault, if it has one. */
static const char *read_header_line(Framer *framer, Slice line)
{
    static const char malformed[] = "a header is malformed";
    if (line.length == 0) {
        framer->in_body = framer->has_length;
        return framer->has_header && !framer->has_length ? lose_track(framer, "Content-Length is missing")
                                                         : NULL;
    }
    Slice before = read_length(line, &framer->length);
    if (before.data == NULL) {
        framer->has_header = true;
        return is_other_header(line) ? NULL : lose_track(framer, malformed);
    }
    bool follows_junk = before.length > 0 && !framer->lost;
    framer->lost = false;
    if (framer->length > MESSAGE_SIZE_LIMIT)
        return lose_track(framer, "the message is larger than 64 MB, the most that c2glint reads");
    framer->has_length = true;
    return follows_junk ? malformed : NULL;
}

static void keep_line_end(Buffer *line, Slice added)
{
    buffer_add(line, slice_drop(added, added.length - MIN(added.length, LINE_LIMIT)));
    if (line->length > LINE_LIMIT) {
        memmove(line->data, line->data + line->length - LINE_LIMIT, LINE_LIMIT);
        line->length = LINE_LIMIT;
    }
}

bool framer_take(Framer *framer, Slice *input, Frame *frame)
{
    Buffer *pending = &framer->pending;
    while (!framer->in_body) {
        if (input->length == 0)
            return false;
        const char *end = memchr(input->data, '\n', input->length);
        Slice part = end != NULL ? slice_between(input->data, end + 1) : *input;
        *input = slice_drop(*input, part.length);
        keep_line_end(pending, part);
        if (end == NULL)
            return false;
        *frame = (Frame){.fault = read_header_line(framer, slice_trim(buffer_slice(pending)))};
        pending->length = 0;
        if (frame->fault != NULL)
            return true;
    }
    size_t count = MIN(input->length, framer->length - pending->length);
    buffer_add(pending, (Slice){input->data, count});
    *input = slice_drop(*input, count);
    if (pending->length < framer->length)
        return false;
    *frame = (Frame){.body = buffer_slice(pending)};
    pending->length = 0;
    *framer = (Framer){.pending = *pending};
    return true;
}

void framer_free(Framer *framer)
{
    buffer_free(&framer->pending);
}

void frame_add(Buffer *out, Slice body)
{
    buffer_printf(out, "%s %zu\r\n\r\n", length_name, body.length);
    buffer_add(out, body);
}

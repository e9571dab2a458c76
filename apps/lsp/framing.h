/* Cuts a stream of bytes into messages: header lines, an empty line, and `Content-Length` bytes of JSON. */
#pragma once

#include "analyzer/base/buffer.h"

/* Room for the largest file that is read, with its quotes and line ends escaped. */
enum { MESSAGE_SIZE_LIMIT = 64 * 1024 * 1024 };

/* A zeroed Framer is at the start of a stream. */
typedef struct {
    Buffer pending; /* the header line or the body, so far */
    size_t length;
    bool has_header;
    bool has_length;
    bool in_body;
    bool lost; /* after a fault, all is passed over up to the next `Content-Length` */
} Framer;

typedef struct {
    const char *fault; /* why there is no body, or NULL */
    Slice body;        /* valid until the next call */
} Frame;

/* Takes from `*input`, which may end anywhere, up to the end of a frame. Returns false if it ran out first.
 */
bool framer_take(Framer *framer, Slice *input, Frame *frame);
void framer_free(Framer *framer);

void frame_add(Buffer *out, Slice body);

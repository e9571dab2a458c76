/* The language server, on files in memory. Each line of the input is sent as one message, so that a mutation
 * need not mend a length. What follows a form feed is sent as it is, to try the framing. */
#include <jansson.h>

#include "apps/lsp/framing.h"
#include "apps/lsp/server.h"
#include "rules/rules.h"
#include "tests/fuzz/targets.h"
#include "tests/support/levels.h"

static const char *list_frames(Arena *arena, Slice stream, size_t piece_size)
{
    Buffer list = {0};
    Framer framer = {0};
    while (stream.length > 0) {
        Slice piece = {stream.data, MIN(piece_size, stream.length)};
        stream = slice_drop(stream, piece.length);
        for (Frame frame; framer_take(&framer, &piece, &frame);)
            buffer_printf(&list, "%s %u\n", frame.fault != NULL ? frame.fault : "body",
                          hash_bytes(frame.body));
    }
    framer_free(&framer);
    return buffer_finish(&list, arena);
}

/* Whatever comes in, only whole JSON-RPC messages go out. */
static void check_output(Slice output)
{
    Framer framer = {0};
    while (output.length > 0) {
        Frame frame;
        require(framer_take(&framer, &output, &frame) && frame.fault == NULL);
        json_t *message = json_loadb(frame.body.data, frame.body.length, JSON_ALLOW_NUL, NULL);
        require((json_object_get(message, "method") != NULL) + (json_object_get(message, "result") != NULL) +
                    (json_object_get(message, "error") != NULL) ==
                1);
        json_decref(message);
    }
    framer_free(&framer);
}

static void converse(Server *server, Slice lines, Slice raw, Buffer *output)
{
    Buffer framed = {0};
    bool is_running = true;
    while (is_running && lines.length > 0) {
        framed.length = 0;
        frame_add(&framed, slice_split(&lines, "\n"));
        is_running = server_feed(server, buffer_slice(&framed), output);
    }
    if (is_running)
        server_feed(server, raw, output);
    buffer_free(&framed);
}

void fuzz_lsp(Slice input)
{
    Arena arena = {0};
    Slice lines = slice_split(&input, "\f");
    require(slice_is(slice_of(list_frames(&arena, input, 1)), list_frames(&arena, input, SIZE_MAX)));

    Files *files = files_in_memory();
    Server *server = server_new(files, (LintOptions){.book = &rule_book});
    files_set_contents(files, "/a.c2m", make_level(&arena, (LevelSpec){.chips = 2, .exits = 2}));
    files_set_contents(files, "/two.c2g", SLICE("#a\nmap \"a.c2m\"\n"));
    Buffer output = {0};
    converse(server, lines, input, &output);
    server_finish(server);
    check_output(buffer_slice(&output));
    buffer_free(&output);
    files_free(files);
    arena_free(&arena);
}

/* Talks to the real `c2glint lsp` in the temporary folder of shell.h. Give suites `LSP_FIXTURE`.
 * JSON is written with ' for ", and what these functions return lasts until the test ends. */
#pragma once

#include <jansson.h>

#include "tests/support/shell.h"

void lsp_end(void);
#define LSP_FIXTURE .init = shell_begin, .fini = lsp_end, .timeout = 120

/* Starts the program. The second also says `initialize` and `initialized`, and returns the capabilities. */
void lsp_spawn(const char *option);
json_t *lsp_start(const char *capabilities);

/* Closes the server's input, and returns its exit status. */
int lsp_wait(void);

void lsp_send_bytes(Slice bytes);
void lsp_send(const char *json);
json_t *lsp_receive(void);

PRINTF_LIKE(2) void lsp_notify(const char *method, const char *params_format, ...);

/* Returns the whole reply. */
PRINTF_LIKE(2) json_t *lsp_request(const char *method, const char *params_format, ...);

/* A path in the folder as a URI, without escapes. What has a colon is taken to be a URI already. */
const char *lsp_uri(const char *path);

/* Texts are sent as they are. */
void lsp_open(const char *path, const char *text);
void lsp_replace(const char *path, const char *text);
void lsp_close(const char *path);

/* Asks "textDocument/`method`" at a position, with `more` params, and returns the whole reply. */
json_t *lsp_ask(const char *method, const char *path, int line, int character, const char *more);

/* Once the server has caught up: the diagnostics that stand for a file, and the same as "rule@1:0-1:3 ...".
 */
json_t *lsp_diagnostics(const char *path);
const char *lsp_summary(const char *path);

/* The params of all that the server has sent with this method, once it has caught up. */
json_t *lsp_heard(const char *method);

/* Follows a path such as "result.0.range", where * is the first key, and gives NULL if it leads nowhere. */
json_t *json_at(json_t *value, const char *path);

/* A string as it is, a range as "1:0-1:3", and anything else as JSON. */
const char *json_show(json_t *value, const char *path);

/* What `path` is in each item of a list, between spaces. */
const char *json_show_each(json_t *list, const char *path);

#define expect_shown(found, expected)                                                            \
    do {                                                                                         \
        const char *found_ = found;                                                              \
        const char *expected_ = expected;                                                        \
        cr_expect_str_eq(found_, expected_, "expected [%s]\nbut found [%s]", expected_, found_); \
    } while (0)

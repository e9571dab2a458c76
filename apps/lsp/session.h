/* All that the server knows between two messages. */
#pragma once

#include "apps/lsp/analysis.h"
#include "apps/lsp/capabilities.h"

/* What the client has been told of one group. Both are NULL at first. */
typedef struct {
    json_t *diagnostics; /* by URI */
    json_t *errors;
} Published;

typedef struct {
    LintOptions options;
    Client client;
    Documents documents;
    Analysis analyses[GROUP_COUNT];
    Published published[GROUP_COUNT];
    bool stale[GROUP_COUNT];
    Buffer *out;
} Session;

/* Notes that a document of this group has been opened, edited or closed. */
void session_touch(Session *session, Group group);

/* Looks for changes on disk, lints what is stale, and sends the diagnostics that are new. */
void session_catch_up(Session *session);
void session_free(Session *session);

/* A request about an open document, and the functions that answer each kind. */
#pragma once

#include "apps/lsp/rpc.h"
#include "apps/lsp/session.h"

typedef struct {
    Session *session;
    json_t *params;
    Document *document;
    Analysis *analysis;
    const Source *source;
    const Script *script; /* NULL for a puzzle */
    Span at;              /* the request's range, or its position */
    Arena arena;          /* lasts until the answer is sent */
    RpcError error;
    const char *refusal; /* or NULL */
} Request;

/* Returns the result; NULL is null. */
typedef json_t *Answer(Request *request);

Answer answer_code_action;
Answer answer_completion;
Answer answer_definition;
Answer answer_hover;
Answer answer_links;
Answer answer_outline;
Answer answer_prepare_rename;
Answer answer_references;
Answer answer_rename;

/* Returns NULL, for the answer to return. */
PRINTF_LIKE(3) json_t *request_refuse(Request *request, RpcError error, const char *format, ...);

/* These three are for places in the request's document. The last releases `edits`. */
json_t *request_range(const Request *request, Span span);
json_t *request_text_edit(const Request *request, Span span, Slice text);
json_t *request_workspace_edit(const Request *request, json_t *edits);

/* Whether the cursor is in the span or at one of its ends. */
static inline bool request_touches(const Request *request, Span span)
{
    return span.start <= request->at.start && request->at.start <= span.end;
}

static inline Span request_line(const Request *request)
{
    return source_line(request->source, source_line_at(request->source, request->at.start));
}

/* The statement with a path or label under the cursor, or NULL. */
const Statement *request_argument_owner(const Request *request);
Sites request_sites(Request *request, const Statement *statement);

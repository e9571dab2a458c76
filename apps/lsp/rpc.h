/* JSON-RPC messages on their way out. Each function releases the JSON that it is given, but for an `id`. */
#pragma once

#include "analyzer/report/json_text.h"

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
    RPC_REQUEST_FAILED = -32803,
} RpcError;

/* A NULL `id` or `result` is sent as null. */
void rpc_reply(Buffer *out, json_t *id, json_t *result);
void rpc_refuse(Buffer *out, json_t *id, RpcError code, const char *message);

void rpc_notify(Buffer *out, const char *method, json_t *params);

/* A request whose answer is of no interest. The method is also its id, so each can be sent once. */
void rpc_ask(Buffer *out, const char *method, json_t *params);

/* `method` is "window/showMessage" or "window/logMessage". */
void rpc_tell_error(Buffer *out, const char *method, const char *message);

/* The bytes of a JSON string; for any other value, and for NULL, the data is NULL. */
static inline Slice json_slice(const json_t *value)
{
    return (Slice){json_string_value(value), json_string_length(value)};
}

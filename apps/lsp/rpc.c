#include "apps/lsp/rpc.h"

#include "apps/lsp/framing.h"

enum { MESSAGE_TYPE_ERROR = 1 };

static void send_message(Buffer *out, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    Buffer body = {0};
    json_append(&body, message);
    frame_add(out, buffer_slice(&body));
    buffer_free(&body);
}

void rpc_reply(Buffer *out, json_t *id, json_t *result)
{
    send_message(out, json_pack("{s:O?, s:o?}", "id", id, "result", result));
}

void rpc_refuse(Buffer *out, json_t *id, RpcError code, const char *message)
{
    send_message(out, json_pack("{s:O?, s:{s:i, s:o}}", "id", id, "error", "code", code, "message",
                                json_text(slice_of(message))));
}

void rpc_notify(Buffer *out, const char *method, json_t *params)
{
    send_message(out, json_pack("{s:s, s:o}", "method", method, "params", params));
}

void rpc_ask(Buffer *out, const char *method, json_t *params)
{
    send_message(out, json_pack("{s:s, s:s, s:o}", "id", method, "method", method, "params", params));
}

void rpc_tell_error(Buffer *out, const char *method, const char *message)
{
    rpc_notify(out, method,
               json_pack("{s:i, s:o}", "type", MESSAGE_TYPE_ERROR, "message", json_text(slice_of(message))));
}

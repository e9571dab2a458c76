#include "tests/support/lsp_client.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "analyzer/report/json_text.h"

static pid_t server;
static FILE *to_server;
static FILE *from_server;
static json_t *received;
static json_t *kept;
static int last_id;

void lsp_spawn(const char *option)
{
    int input[2];
    int output[2];
    cr_assert(pipe(input) == 0 && pipe(output) == 0);
    signal(SIGPIPE, SIG_IGN);
    server = fork();
    if (server == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        close(input[1]);
        close(output[0]);
        execl(C2GLINT_PROGRAM, "c2glint", "lsp", option, NULL);
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    to_server = fdopen(input[1], "w");
    from_server = fdopen(output[0], "r");
    if (kept == NULL)
        kept = json_array();
    json_array_append_new(kept, received = json_array());
}

json_t *lsp_start(const char *capabilities)
{
    if (server == 0)
        lsp_spawn(NULL);
    json_t *reply = lsp_request("initialize", "{'capabilities': %s}", capabilities);
    lsp_notify("initialized", "{}");
    return json_at(reply, "result.capabilities");
}

int lsp_wait(void)
{
    int status = -1;
    fclose(to_server);
    while (fgetc(from_server) != EOF)
        continue;
    fclose(from_server);
    waitpid(server, &status, 0);
    server = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* Under the sanitizers, a leak in the server shows here. */
void lsp_end(void)
{
    int status = 0;
    if (server != 0) {
        lsp_request("shutdown", "null");
        lsp_notify("exit", "null");
        status = lsp_wait();
    }
    json_decref(kept);
    shell_end();
    if (status != 0)
        abort();
}

void lsp_send_bytes(Slice bytes)
{
    cr_assert(fwrite(bytes.data, 1, bytes.length, to_server) == bytes.length && fflush(to_server) == 0);
}

void lsp_send(const char *json)
{
    char *message = arena_printf(&shell_arena, "Content-Length: %zu\r\n\r\n%s", strlen(json), json);
    for (char *quote = message; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    lsp_send_bytes(slice_of(message));
}

json_t *lsp_receive(void)
{
    char line[100];
    Slice header = slice_of(fgets(line, sizeof line, from_server) != NULL ? line : "");
    int length = 0;
    cr_assert(slice_skip_caseless(&header, "Content-Length: ") && slice_to_int(slice_trim(header), &length),
              "the server has gone, or sent a bad header");
    cr_assert(fgets(line, sizeof line, from_server) != NULL && strcmp(line, "\r\n") == 0);
    char *body = arena_alloc(&shell_arena, (size_t)length + 1);
    cr_assert_eq(fread(body, 1, (size_t)length, from_server), (size_t)length);
    json_t *message = json_loads(body, JSON_ALLOW_NUL, NULL);
    json_array_append_new(received, message);
    cr_assert_str_eq(json_show(message, "jsonrpc"), "2.0");
    return message;
}

static void send_call(const char *id, const char *method, const char *format, va_list arguments)
{
    lsp_send(arena_printf(&shell_arena, "{'jsonrpc': '2.0', %s 'method': '%s', 'params': %s}", id, method,
                          arena_vprintf(&shell_arena, format, arguments)));
}

void lsp_notify(const char *method, const char *params_format, ...)
{
    va_list arguments;
    va_start(arguments, params_format);
    send_call("", method, params_format, arguments);
    va_end(arguments);
}

json_t *lsp_request(const char *method, const char *params_format, ...)
{
    va_list arguments;
    va_start(arguments, params_format);
    send_call(arena_printf(&shell_arena, "'id': %d,", ++last_id), method, params_format, arguments);
    va_end(arguments);
    json_t *message;
    do
        message = lsp_receive();
    while (json_integer_value(json_at(message, "id")) != last_id);
    return message;
}

const char *lsp_uri(const char *path)
{
    char folder[200];
    cr_assert_not_null(getcwd(folder, sizeof folder));
    return strchr(path, ':') != NULL ? path : arena_printf(&shell_arena, "file://%s/%s", folder, path);
}

static const char *quoted(const char *text)
{
    Buffer json = {0};
    Buffer safe = {0};
    json_append(&json, json_string(text));
    for (size_t i = 0; i < json.length; i++)
        buffer_add(&safe, json.data[i] == '\'' ? SLICE("\\u0027") : (Slice){json.data + i, 1});
    buffer_free(&json);
    return buffer_finish(&safe, &shell_arena);
}

void lsp_open(const char *path, const char *text)
{
    const char *dot = strrchr(path, '.');
    lsp_notify("textDocument/didOpen",
               "{'textDocument': {'uri': '%s', 'languageId': '%s', 'version': 1, 'text': %s}}", lsp_uri(path),
               dot != NULL ? dot + 1 : "c2g", quoted(text));
}

void lsp_replace(const char *path, const char *text)
{
    lsp_notify("textDocument/didChange",
               "{'textDocument': {'uri': '%s', 'version': 2}, 'contentChanges': [{'text': %s}]}",
               lsp_uri(path), quoted(text));
}

void lsp_close(const char *path)
{
    lsp_notify("textDocument/didClose", "{'textDocument': {'uri': '%s'}}", lsp_uri(path));
}

json_t *lsp_ask(const char *method, const char *path, int line, int character, const char *more)
{
    const char *at = arena_printf(&shell_arena, "{'line': %d, 'character': %d}", line, character);
    return lsp_request(
        arena_printf(&shell_arena, "textDocument/%s", method),
        "{'textDocument': {'uri': '%s'}, 'position': %s, 'range': {'start': %s, 'end': %s}%s%s}",
        lsp_uri(path), at, at, at, more[0] != '\0' ? ", " : "", more);
}

json_t *lsp_heard(const char *method)
{
    lsp_request("$/nothing", "null");
    json_t *heard = json_array();
    json_array_append_new(kept, heard);
    for (size_t i = 0; i < json_array_size(received); i++) {
        if (strcmp(json_show(json_array_get(received, i), "method"), method) == 0)
            json_array_append(heard, json_at(json_array_get(received, i), "params"));
    }
    return heard;
}

json_t *lsp_diagnostics(const char *path)
{
    json_t *heard = lsp_heard("textDocument/publishDiagnostics");
    for (size_t i = json_array_size(heard); i-- > 0;) {
        if (strcmp(json_show(json_array_get(heard, i), "uri"), lsp_uri(path)) == 0)
            return json_at(json_array_get(heard, i), "diagnostics");
    }
    return NULL;
}

const char *lsp_summary(const char *path)
{
    json_t *list = lsp_diagnostics(path);
    Buffer summary = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        buffer_printf(&summary, "%s%s@%s", i > 0 ? " " : "", json_show(json_array_get(list, i), "code"),
                      json_show(json_array_get(list, i), "range"));
    return list != NULL ? buffer_finish(&summary, &shell_arena) : "never published";
}

json_t *json_at(json_t *value, const char *path)
{
    for (Slice rest = slice_of(path); rest.length > 0;) {
        Slice step = slice_split(&rest, ".");
        int index;
        if (slice_is(step, "*"))
            value = json_object_iter_value(json_object_iter(value));
        else if (slice_to_int(step, &index))
            value = json_array_get(value, (size_t)index);
        else
            value = json_object_getn(value, step.data, step.length);
    }
    return value;
}

const char *json_show(json_t *value, const char *path)
{
    value = json_at(value, path);
    int at[4];
    if (value == NULL || json_is_string(value))
        return value != NULL ? json_string_value(value) : "absent";
    if (json_unpack(value, "{s:{s:i, s:i}, s:{s:i, s:i}}", "start", "line", &at[0], "character", &at[1],
                    "end", "line", &at[2], "character", &at[3]) == 0)
        return arena_printf(&shell_arena, "%d:%d-%d:%d", at[0], at[1], at[2], at[3]);
    Buffer json = {0};
    json_append(&json, json_incref(value));
    return buffer_finish(&json, &shell_arena);
}

const char *json_show_each(json_t *list, const char *path)
{
    Buffer all = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        buffer_printf(&all, "%s%s", i > 0 ? " " : "", json_show(json_array_get(list, i), path));
    return buffer_finish(&all, &shell_arena);
}

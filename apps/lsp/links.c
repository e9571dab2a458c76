#include "apps/lsp/links.h"

json_t *chained_uri(Request *request, const Statement *statement)
{
    const Node *node =
        statement->kind == DIRECTIVE_CHAIN ? sites_found(request_sites(request, statement)) : NULL;
    if (node == NULL || node->lookup->entry->kind != ENTRY_FILE)
        return NULL;
    return documents_uri(&request->session->documents, node->lookup->entry);
}

json_t *answer_links(Request *request)
{
    json_t *links = json_array();
    vec_each (const Statement, statement, &request->script->statements) {
        json_t *target = chained_uri(request, statement);
        if (target != NULL)
            json_array_append_new(links, json_pack("{s:o, s:o}", "range",
                                                   request_range(request, statement->argument.content),
                                                   "target", target));
    }
    return links;
}

#include "analyzer/lint/open_set.h"

OpenSet open_set(Arena *arena, Linter *linter, Loader *loader, const Target *entry)
{
    Orders orders = configs_for(&linter->configs, entry->file)->orders;
    if (linter->configs.error != NULL)
        return (OpenSet){.error = linter->configs.error};
    loader->base = entry->base;
    const char *error;
    const Script *script = loader_script(loader, entry->file, &error);
    const char *path = loader_path(loader, entry->file);
    if (script == NULL)
        return (OpenSet){.error = loader_cannot_read(loader, path, error)};
    if (script->not_text != NULL)
        return (OpenSet){.error = arena_printf(arena, "%s is %s, not plain text, so the game cannot read it",
                                               path, script->not_text)};
    const Graph *graph = graph_build(arena, loader, script);
    return (OpenSet){graph->refusal, graph, first_order(orders)};
}

#include "analyzer/lint/sets.h"

#include "analyzer/base/nearest.h"
#include "analyzer/flow/graph.h"

enum { FOLDERS_ABOVE = 3 };

typedef struct {
    EntryList chained; /* without the entry itself */
    Table has;
} Members;

static const Script *script_of(Sets *sets, Entry *file)
{
    const char *error;
    return loader_script(sets->configs->loader, file, &error);
}

static bool chains(const Script *script)
{
    vec_each (const Statement, statement, &script->statements) {
        if (statement->kind == DIRECTIVE_CHAIN)
            return true;
    }
    return false;
}

static void note_unfound_chain(Sets *sets, const Graph *graph, const Node *chain)
{
    Loader *loader = sets->configs->loader;
    const Entry *meant = sets->unfound_chains.count < SUGGESTION_LIMIT
                             ? game_path_suggest(loader->files, graph->arena, chain->lookup)
                             : NULL;
    sets->unfound_chains.caseless = true;
    *table_at(loader->arena, &sets->unfound_chains,
              meant != NULL ? meant->name : game_path_name(node_path(chain))) = sets;
}

static const Members *members_of(Sets *sets, Entry *entry)
{
    Loader *loader = sets->configs->loader;
    void **known = table_at_copy(loader->arena, &sets->members, TABLE_KEY(entry));
    if (*known != NULL)
        return *known;
    Members *members = *known = arena_new(loader->arena, Members);
    if (!chains(script_of(sets, entry)))
        return members;
    Arena scratch = {0};
    const Graph *graph = graph_build(&scratch, loader, script_of(sets, entry));
    for (size_t i = 1; i < graph->parts.count; i++) {
        Entry *file = graph->parts.items[i]->script->source->file;
        vec_push(loader->arena, &members->chained, file);
        *table_at_copy(loader->arena, &members->has, TABLE_KEY(file)) = file;
    }
    vec_each (Node *const, node, &graph->nodes) {
        if ((*node)->kind == NODE_CHAIN && (*node)->loses_way)
            note_unfound_chain(sets, graph, *node);
    }
    arena_free(&scratch);
    return members;
}

EntryList scripts_in(Configs *configs, Entry *folder)
{
    Loader *loader = configs->loader;
    Arena scratch = {0};
    EntryList children;
    EntryList scripts = {0};
    files_children(loader->files, &scratch, folder, &children);
    vec_each (Entry *, child, &children) {
        const char *error;
        if (file_format((*child)->name) == FORMAT_SCRIPT && loader_script(loader, *child, &error) != NULL)
            vec_push(loader->arena, &scripts, *child);
    }
    arena_free(&scratch);
    entries_sort(&scripts);
    return scripts;
}

/* Of the `candidates`, in order of precedence, those that no other one chains to. In a circle the first wins,
 * and a script without `game` never takes in one that has it. */
static Table find_roots(Sets *sets, const EntryList *candidates)
{
    Arena *arena = sets->configs->loader->arena;
    Table roots = {0};
    Table chained = {0};
    vec_each (Entry *const, candidate, candidates) {
        if (table_get(&chained, TABLE_KEY(*candidate)) != NULL)
            continue;
        bool has_game = script_game(script_of(sets, *candidate)) != NULL;
        vec_each (Entry *const, member, &members_of(sets, *candidate)->chained) {
            *table_at_copy(arena, &chained, TABLE_KEY(*member)) = *candidate;
            if (table_get(&roots, TABLE_KEY(*member)) != NULL &&
                (has_game || script_game(script_of(sets, *member)) == NULL))
                *table_at_copy(arena, &roots, TABLE_KEY(*member)) = NULL;
        }
        *table_at_copy(arena, &roots, TABLE_KEY(*candidate)) = *candidate;
    }
    return roots;
}

static const EntryList *entries_in(Sets *sets, Entry *folder)
{
    Arena *arena = sets->configs->loader->arena;
    EntryList *entries = table_get(&sets->nearby, TABLE_KEY(folder));
    if (entries != NULL)
        return entries;
    entries = arena_new(arena, EntryList);
    EntryList scripts = scripts_in(sets->configs, folder);
    vec_each (Entry *, script, &scripts) {
        if (script_game(script_of(sets, *script)) != NULL && !configs_exclude(sets->configs, *script))
            vec_push(arena, entries, *script);
    }
    return *table_at_copy(arena, &sets->nearby, TABLE_KEY(folder)) = entries;
}

EntryList sets_holding(Sets *sets, Entry *script)
{
    Arena *arena = sets->configs->loader->arena;
    Entry *folders[1 + FOLDERS_ABOVE];
    size_t count = 0;
    for (Entry *folder = script->parent; folder != NULL && count < COUNT_OF(folders);
         folder = entry_is_zip_root(folder) ? NULL : folder->parent)
        folders[count++] = folder;
    EntryList candidates = {0};
    while (count > 0) {
        const EntryList *entries = entries_in(sets, folders[--count]);
        vec_each (Entry *const, entry, entries)
            vec_push(arena, &candidates, *entry);
    }
    Table roots = find_roots(sets, &candidates);
    EntryList holding = {0};
    vec_each (Entry *, entry, &candidates) {
        if (table_get(&roots, TABLE_KEY(*entry)) != NULL &&
            table_get(&members_of(sets, *entry)->has, TABLE_KEY(script)) != NULL)
            vec_push(arena, &holding, *entry);
    }
    return holding;
}

typedef struct {
    EntryList files;
    Table bases; /* from a file to its Target */
    Table held;  /* the scripts in the sets of these files */
} Candidates;

static void add_candidate(Sets *sets, Candidates *candidates, Entry *file, Target *origin)
{
    Arena *arena = sets->configs->loader->arena;
    void **known = table_at_copy(arena, &candidates->bases, TABLE_KEY(file));
    if (*known != NULL)
        return;
    *known = origin;
    vec_push(arena, &candidates->files, file);
    if (table_get(&candidates->held, TABLE_KEY(file)) != NULL)
        return;
    vec_each (Entry *const, member, &members_of(sets, file)->chained)
        *table_at_copy(arena, &candidates->held, TABLE_KEY(*member)) = file;
}

void sets_sort_out(Sets *sets, const TargetList *scripts, Errors *errors)
{
    Loader *loader = sets->configs->loader;
    Candidates candidates = {0};
    VEC(Target *) nameless = {0};
    vec_each (Target, target, scripts) {
        const char *error;
        loader->base = target->base;
        const Script *script = loader_script(loader, target->file, &error);
        if (script == NULL)
            vec_push(
                loader->arena, errors,
                arena_printf(loader->arena, "cannot read %s: %s", loader_path(loader, target->file), error));
        else if (script_game(script) != NULL)
            add_candidate(sets, &candidates, target->file, target);
        else
            vec_push(loader->arena, &nameless, target);
    }

    VEC(Target *) homeless = {0};
    vec_each (Target *, target, &nameless) {
        if (table_get(&candidates.held, TABLE_KEY((*target)->file)) != NULL)
            continue;
        loader->base = (*target)->base;
        EntryList holding = sets_holding(sets, (*target)->file);
        vec_each (Entry *, entry, &holding)
            add_candidate(sets, &candidates, *entry, *target);
        if (holding.count == 0)
            vec_push(loader->arena, &homeless, *target);
    }
    vec_each (Target *, target, &homeless) {
        if (table_get(&sets->unfound_chains, (*target)->file->name) != NULL)
            vec_push(loader->arena, &sets->strays, **target);
        else
            add_candidate(sets, &candidates, (*target)->file, *target);
    }

    Table roots = find_roots(sets, &candidates.files);
    vec_each (Entry *, file, &candidates.files) {
        const Target *origin = table_get(&candidates.bases, TABLE_KEY(*file));
        if (table_get(&roots, TABLE_KEY(*file)) != NULL)
            vec_push(loader->arena, &sets->entries, (Target){*file, origin->base});
    }
}

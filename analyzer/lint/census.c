#include "analyzer/lint/census.h"

#include "analyzer/base/nearest.h"
#include "analyzer/lint/check.h"
#include "analyzer/lint/sets.h"

void census_add_level(Census *census, Arena *arena, Entry *file)
{
    table_add(arena, &census->levels, file);
}

static void add_miss(Census *census, Arena *arena, const Flow *flow, const Node *load)
{
    Entry *meant = census->misses++ < SUGGESTION_LIMIT
                       ? game_path_suggest(flow->graph->loader->files, flow->arena, load->lookup)
                       : NULL;
    census->near_misses.caseless = true;
    *table_at(arena, &census->near_misses, meant != NULL ? meant->name : game_path_name(node_path(load))) =
        census;
}

void census_add_set(Census *census, Arena *arena, const Flow *flow)
{
    /* What lies behind a `chain` that cannot be followed may name any level. */
    bool is_whole = true;
    vec_each (Node *const, node, &flow->references)
        is_whole &= !(*node)->loses_way;
    vec_each (Part *const, part, &flow->graph->parts)
        vec_push(arena, &census->scripts, (*part)->script);

    const Entry *last_folder = NULL;
    vec_each (Node *const, node, &flow->references) {
        if ((*node)->kind == NODE_LOAD && (*node)->level == NULL)
            add_miss(census, arena, flow, *node);
        if ((*node)->level == NULL)
            continue;
        Entry *file = (*node)->lookup->entry;
        census_add_level(census, arena, file);
        if (!is_whole || file->parent == last_folder)
            continue;
        last_folder = file->parent;
        if (table_add(arena, &census->seen_folders, file->parent))
            vec_push(arena, &census->folders,
                     (LevelFolder){file->parent, flow->graph->parts.items[0]->script->source});
    }
}

/* The file names that scripts mention in ways that the census has not followed. Gathered only once needed. */
typedef struct {
    Table names;
    Table scripts_read;
    Table folders_read;
} Mentions;

static void add_mentions(Arena *arena, Mentions *mentions, const Script *script, bool was_linted)
{
    if (!table_add(arena, &mentions->scripts_read, script))
        return;
    vec_each (const Span, string, &script->loose_strings)
        *table_at(arena, &mentions->names, game_path_name(source_slice(script->source, *string))) = mentions;
    vec_each (const Statement, statement, &script->statements) {
        if (!was_linted && statement->kind == DIRECTIVE_MAP)
            *table_at(arena, &mentions->names, game_path_name(statement_path(script, statement))) = mentions;
    }
}

/* Another set beside this one may use the level, though it is not part of this run. */
static void add_neighbours(Lint *lint, Mentions *mentions, Entry *folder)
{
    if (!table_add(lint->arena, &mentions->folders_read, folder))
        return;
    EntryList scripts = scripts_in(lint->configs, folder);
    vec_each (Entry *, file, &scripts)
        add_mentions(lint->arena, mentions, loader_known_script(lint->configs->loader, *file), false);
}

static bool is_mentioned(const Census *census, Lint *lint, Mentions *mentions, const LevelFolder *folder,
                         const Entry *level)
{
    for (size_t i = mentions->scripts_read.count == 0 ? 0 : census->scripts.count; i < census->scripts.count;
         i++)
        add_mentions(lint->arena, mentions, census->scripts.items[i], true);
    add_neighbours(lint, mentions, folder->folder);
    add_neighbours(lint, mentions, folder->entry->file->parent);
    return table_get(&census->near_misses, level->name) != NULL ||
           table_get(&mentions->names, level->name) != NULL;
}

void census_check_leftovers(Census *census, Lint *lint)
{
    Mentions mentions = {.names.caseless = true};
    vec_each (const LevelFolder, folder, &census->folders) {
        Arena scratch = {0};
        EntryList children;
        files_children(lint->configs->loader->files, &scratch, folder->folder, &children);
        vec_each (Entry *, child, &children) {
            if (table_has(&census->levels, *child) || (*child)->kind != ENTRY_FILE ||
                file_format((*child)->name) != FORMAT_LEVEL || (*child)->name.data[0] == '.' ||
                is_mentioned(census, lint, &mentions, folder, *child) ||
                configs_exclude(lint->configs, *child))
                continue;
            lint->source = folder->entry;
            CHECK_WITH(lint, leftover_level, *child)
        }
        arena_free(&scratch);
    }
}

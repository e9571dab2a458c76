#include "analyzer/files/tree.h"

#include "analyzer/files/native_path.h"

Folder *tree_folder(Files *files, Entry *entry)
{
    if (entry->folder == NULL) {
        entry->folder = arena_new(&files->arena, Folder);
        entry->folder->by_name.caseless = true;
    }
    return entry->folder;
}

/* Names in a zip that differ only in case become one when it is unpacked for the game. */
Entry *tree_child(Files *files, Entry *parent, Slice name)
{
    Folder *folder = tree_folder(files, parent);
    bool minds_case = NATIVE_PATHS_MIND_CASE && !parent->in_zip;
    Entry *first = table_get(&folder->by_name, name);
    for (Entry *known = first; known != NULL; known = known->namesake) {
        if (!minds_case || slice_equal(known->name, name))
            return known;
    }
    Entry *child = arena_new(&files->arena, Entry);
    child->name = slice_copy(&files->arena, name);
    child->parent = parent == &files->roots ? NULL : parent;
    child->in_zip = parent->in_zip;
    child->namesake = first;
    *table_at(&files->arena, &folder->by_name, child->name) = child;
    vec_push(&files->arena, &folder->children, child);
    return child;
}

bool tree_is_on_disk(const Files *files, const Entry *entry)
{
    return files->on_disk && !entry->in_zip;
}

/* Paths are relative where they can be, since the system walks them faster. */
Slice tree_folder_disk_path(Files *files, Entry *entry)
{
    Folder *folder = tree_folder(files, entry);
    if (entry == files->working_folder)
        return SLICE("./");
    if (folder->disk_path.data == NULL) {
        const char *above = entry->parent != NULL ? tree_folder_disk_path(files, entry->parent).data : "";
        folder->disk_path = slice_of(arena_printf(&files->arena, "%s%s/", above, entry->name.data));
    }
    return folder->disk_path;
}

const char *tree_disk_path(Files *files, Entry *entry)
{
    if (entry->parent == NULL)
        return tree_folder_disk_path(files, entry).data;
    Slice above = tree_folder_disk_path(files, entry->parent);
    files->path.length = 0;
    buffer_add(&files->path, above);
    buffer_add(&files->path, entry->name);
    return buffer_string(&files->path);
}

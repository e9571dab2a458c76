#include "analyzer/files/native_path.h"

#include <string.h>

static bool has_separator_at(Slice path, size_t at)
{
    return at < path.length && strchr(NATIVE_PATH_SEPARATORS, path.data[at]) != NULL;
}

bool native_path_take_root(Slice *path, Slice *root)
{
    *root = (Slice){path->data, 0};
#ifdef _WIN32
    if (path->length >= 2 && path->data[1] == ':') {
        root->length = 2;
    } else if (has_separator_at(*path, 0) && has_separator_at(*path, 1)) {
        Slice rest = slice_drop(*path, 2);
        slice_split(&rest, NATIVE_PATH_SEPARATORS);
        Slice share = slice_split(&rest, NATIVE_PATH_SEPARATORS);
        *root = slice_between(path->data, share.data + share.length);
    }
#endif
    *path = slice_drop(*path, root->length);
    return root->length > 0 || has_separator_at(*path, 0);
}

bool native_path_is_absolute(const char *path)
{
    Slice rest = slice_of(path);
    Slice root;
    return native_path_take_root(&rest, &root);
}

bool entry_is_within(const Entry *entry, const Entry *folder)
{
    while (entry != NULL && entry != folder)
        entry = entry->parent;
    return entry != NULL;
}

static void add_names(Buffer *path, const Entry *entry, const Entry *above)
{
    if (entry == above)
        return;
    add_names(path, entry->parent, above);
    buffer_add(path, entry->name);
    buffer_putc(path, '/');
}

const char *entry_path(Arena *arena, const Entry *entry, const Entry *base)
{
    Buffer path = {0};
    for (; base != NULL && !entry_is_within(entry, base); base = base->parent)
        buffer_puts(&path, "../");
    if (base == NULL)
        path.length = 0;
    add_names(&path, entry, base);
    if (path.length == 0)
        buffer_putc(&path, '.');
    else if (base != NULL || entry->parent != NULL)
        path.length--;
    return buffer_finish(&path, arena);
}

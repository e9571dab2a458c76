#include "analyzer/files/native_path.h"

#include <string.h>

static bool has_separator_at(Slice path, size_t at)
{
    return at < path.length && strchr(NATIVE_PATH_SEPARATORS, path.data[at]) != NULL;
}

#ifdef _WIN32
/* Takes a drive or a share, which may be in the form for long paths. */
static bool take_windows_root(Slice *path, Buffer *root)
{
    bool is_share = slice_skip_caseless(path, "\\\\?\\UNC\\");
    slice_skip_caseless(path, "\\\\?\\");
    if (!is_share && has_separator_at(*path, 0) && has_separator_at(*path, 1)) {
        is_share = true;
        *path = slice_drop(*path, 2);
    }
    if (is_share) {
        Slice server = slice_split(path, NATIVE_PATH_SEPARATORS);
        Slice share = slice_split(path, NATIVE_PATH_SEPARATORS);
        buffer_printf(root, "//" SLICE_FMT "/" SLICE_FMT, SLICE_ARG(server), SLICE_ARG(share));
    } else if (path->length >= 2 && path->data[1] == ':') {
        buffer_add(root, (Slice){path->data, 2});
        *path = slice_drop(*path, 2);
    }
    return root->length > 0;
}
#endif

bool native_path_take_root(Slice *path, Buffer *root)
{
    root->length = 0;
#ifdef _WIN32
    if (take_windows_root(path, root))
        return true;
#endif
    return has_separator_at(*path, 0);
}

bool native_path_is_absolute(const char *path)
{
    Slice rest = slice_of(path);
    Buffer root = {0};
    bool is_absolute = native_path_take_root(&rest, &root);
    buffer_free(&root);
    return is_absolute;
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

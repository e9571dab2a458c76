/* A zip as a folder. The folder has the zip's name and parent but is not among the parent's children, so no
 * script outside can reach into it. */
#include "analyzer/files/tree.h"

enum { DEPTH_LIMIT = 32 };

typedef struct {
    Files *files;
    Entry *root;
    size_t entry_count; /* with the folders that the zip only implies */
} Filling;

/* As unpacking programs do, this drops a drive and each `..`, so that everything lands inside. */
static const char *place_item(Filling *filling, const ZipItem *item)
{
    Entry *entry = filling->root;
    size_t depth = 0;
    bool has_drive = item->path.length >= 2 && item->path.data[1] == ':';
    for (Slice rest = slice_drop(item->path, has_drive ? 2 : 0); rest.length > 0;) {
        Slice name = slice_split(&rest, "/\\");
        if (name.length == 0 || slice_is(name, ".") || slice_is(name, ".."))
            continue;
        if (++depth > DEPTH_LIMIT)
            return "it holds folders more than 32 deep, the most that c2glint reads in a zip";
        entry->kind = ENTRY_FOLDER;
        entry = tree_child(filling->files, entry, name);
        if (entry->kind == ENTRY_GONE && ++filling->entry_count > ZIP_ENTRY_LIMIT)
            return zip_too_many_entries;
    }
    /* Of two files with one name the later stays, and a folder stays over a file. */
    if (entry->kind != ENTRY_FOLDER)
        entry->kind = item->is_folder ? ENTRY_FOLDER : ENTRY_FILE;
    entry->packed = entry->kind == ENTRY_FILE ? item : NULL;
    return NULL;
}

static const char *unpack(Files *files, Entry *file, ZipItems *items)
{
    if (file->in_zip)
        return "it is a zip inside a zip";
    if (file->unsaved != NULL)
        return zip_unpack(&files->arena, buffer_slice(file->unsaved), items);
    /* One read is fastest, but a zip with much music is better left on disk. */
    Slice bytes;
    const char *error = files_read(files, file, &bytes);
    if (error == files_too_large)
        return zip_unpack_file(&files->arena, tree_disk_path(files, file), items);
    return error != NULL ? error : zip_unpack(&files->arena, bytes, items);
}

Entry *files_open_zip(Files *files, Entry *file, const char **error)
{
    if (file->unzipped != NULL)
        return file->unzipped;
    ZipItems items = {0};
    *error = unpack(files, file, &items);
    Filling filling = {files, arena_new(&files->arena, Entry)};
    *filling.root = (Entry){file->name, file->parent, ENTRY_FOLDER, .in_zip = true};
    for (size_t i = 0; *error == NULL && i < items.count; i++)
        *error = place_item(&filling, &items.items[i]);
    return file->unzipped = *error == NULL ? filling.root : NULL;
}

bool entry_is_zip_root(const Entry *entry)
{
    return entry->in_zip && !entry->parent->in_zip;
}

#include "analyzer/files/zip.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "analyzer/files/file_format.h"
#include "analyzer/files/files.h"
#include "analyzer/files/zip_source.h"

enum {
    MEGABYTE = 1024 * 1024,
    PATH_LIMIT = 1000,
    CONTENTS_LIMIT = 256 * MEGABYTE, /* of all but the large files that c2glint has no use for */
    TOTAL_LIMIT_MEGABYTES = 2048,
    LARGE_FILE_SIZE = MEGABYTE,
    START_SIZE = 1024,
    FLAG_ENCRYPTED = 1,
    METHOD_STORED = 0,
    ATTRIBUTE_FOLDER = 0x10,
};

const char zip_too_many_entries[] =
    "it holds more than 100,000 files and folders, the most that c2glint reads in a zip";
static const char damaged_index[] = "the zip is damaged: its list of files cannot be read";

typedef struct {
    Arena *arena;
    unzFile zip;
    ZipItems *items;
    uint64_t unclaimed; /* bytes of the zip */
    uint64_t contents_size;
    uint64_t total_size;
} Unpacking;

static bool is_skimmed(const ZipItem *item)
{
    FileFormat format = file_format(item->path);
    return item->size > LARGE_FILE_SIZE && (format == FORMAT_OTHER || format == FORMAT_ZIP);
}

static const char *check_limits(Unpacking *unpacking, const ZipItem *item, uint64_t packed_size)
{
    const uint64_t total_limit = (uint64_t)TOTAL_LIMIT_MEGABYTES * MEGABYTE;
    if (item->size > total_limit || (unpacking->total_size += item->size) > total_limit)
        return "it unpacks to more than 2 GB, the most that c2glint reads in a zip";
    /* Entries that overlap would have one stream unpacked again and again. */
    if (packed_size > unpacking->unclaimed)
        return damaged_index;
    unpacking->unclaimed -= packed_size;
    if (!is_skimmed(item) && (unpacking->contents_size += item->size) > CONTENTS_LIMIT)
        return "its scripts, levels and small files come to more than 256 MB, the most that c2glint reads in "
               "a zip";
    return NULL;
}

static const char *list_item(Unpacking *unpacking)
{
    char path[PATH_LIMIT + 1] = "";
    unz_file_info64 about;
    if (unzGetCurrentFileInfo64(unpacking->zip, &about, path, PATH_LIMIT, NULL, 0, NULL, 0) != UNZ_OK)
        return damaged_index;
    if (about.size_filename > PATH_LIMIT)
        return "it holds a path of more than 1,000 bytes, the most that c2glint reads in a zip";
    ZipItem item = {slice_copy(unpacking->arena, slice_of(path)), .size = about.uncompressed_size};
    item.is_folder = slice_ends_with_caseless(item.path, "/") || slice_ends_with_caseless(item.path, "\\") ||
                     (item.size == 0 && (about.external_fa & ATTRIBUTE_FOLDER));
    vec_push(unpacking->arena, unpacking->items, item);
    if (about.flag & FLAG_ENCRYPTED)
        return "the zip is encrypted; make it again without a password";
    if (item.size > 0 && about.compression_method != METHOD_STORED && about.compression_method != Z_DEFLATED)
        return arena_printf(
            unpacking->arena,
            "\"%s\" is packed by a method (number %lu) that c2glint does not read; make the zip "
            "again with Deflate, the usual one",
            path, about.compression_method);
    return check_limits(unpacking, &item, about.compressed_size);
}

static const char *unpack_item(Unpacking *unpacking, ZipItem *item)
{
    size_t wanted = is_skimmed(item) || item->size > FILE_SIZE_LIMIT ? START_SIZE : (size_t)item->size;
    char *contents = arena_grow(unpacking->arena, NULL, 0, wanted + 1);
    item->contents = (Slice){contents, wanted};
    /* Closing compares the checksum, if all was read. */
    if (wanted == 0 || (unzOpenCurrentFile(unpacking->zip) == UNZ_OK &&
                        unzReadCurrentFile(unpacking->zip, contents, (unsigned)wanted) == (int)wanted &&
                        unzCloseCurrentFile(unpacking->zip) == UNZ_OK))
        return NULL;
    return arena_printf(unpacking->arena, "the zip is damaged: \"%s\" cannot be unpacked", item->path.data);
}

static bool go_to_item(unzFile zip, size_t index)
{
    return (index == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) == UNZ_OK;
}

/* The whole list is held to the limits before anything is unpacked. */
static const char *unpack_all(Unpacking *unpacking)
{
    unz_global_info64 about;
    if (unzGetGlobalInfo64(unpacking->zip, &about) != UNZ_OK)
        return damaged_index;
    const char *error = about.number_entry > ZIP_ENTRY_LIMIT ? zip_too_many_entries : NULL;
    for (size_t i = 0; error == NULL && i < about.number_entry; i++)
        error = go_to_item(unpacking->zip, i) ? list_item(unpacking) : damaged_index;
    for (size_t i = 0; error == NULL && i < unpacking->items->count; i++)
        error = go_to_item(unpacking->zip, i) ? unpack_item(unpacking, &unpacking->items->items[i])
                                              : damaged_index;
    return error;
}

static const char *unpack_source(Arena *arena, ZipSource *source, ZipItems *items)
{
    unzFile zip = zip_source_open(source);
    if (zip == NULL)
        return "it is no zip, or one that is damaged or cut short";
    const char *error = unpack_all(&(Unpacking){arena, zip, items, source->size});
    unzClose(zip);
    return error;
}

const char *zip_unpack(Arena *arena, Slice bytes, ZipItems *items)
{
    /* minizip takes a zip that is only an end record for a damaged one. */
    if (bytes.length >= 4 && memcmp(bytes.data, "PK\5\6", 4) == 0)
        return "the zip is empty";
    return unpack_source(arena, &(ZipSource){bytes}, items);
}

const char *zip_unpack_file(Arena *arena, const char *path, ZipItems *items)
{
    int descriptor;
    int failure = disk_open(path, O_RDONLY, &descriptor);
    FILE *file = failure == 0 ? fdopen(descriptor, "rb") : NULL;
    if (file == NULL)
        return strerror(failure != 0 ? failure : errno);
    const char *error = unpack_source(arena, &(ZipSource){.file = file}, items);
    fclose(file);
    return error;
}

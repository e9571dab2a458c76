/* "Solid" { "Z0" { "Y1" "f0110" "Y0" ... } ... }, and the same for the three portal planes. */
#include "analyzer/p2c/voxel_reader.h"

#include <limits.h>

typedef struct {
    int number;
    const Pair *pair;
} Member;

typedef VEC(Member) Members;

static int compare_members(const void *a, const void *b)
{
    const Member *first = a;
    const Member *second = b;
    if (first->number != second->number)
        return first->number < second->number ? -1 : 1;
    return (first->pair > second->pair) - (first->pair < second->pair);
}

static void defect_repeated(VoxelReader *reader, const Pair *pair, const Pair *earlier)
{
    voxel_defect(reader, SORT_REPEATED, pair->key, "rename or take out one of the two",
                 "\"" SLICE_FMT "\" is already on line %u", SLICE_ARG(pair_key(reader->source, pair)),
                 source_line_at(reader->source, earlier->key.start));
}

/* Lists the layers of a plane (AXIS_Z) or the rows of a layer (AXIS_Y), in order and each once. */
static void list_members(VoxelReader *reader, const Pair *block, int axis, Members *members)
{
    const char *letter = axis == AXIS_Z ? "Z" : "Y";
    const char *noun = axis == AXIS_Z ? "layer" : "row";
    int last = reader->size.at[axis];
    size_t given = 0;
    members->count = 0;
    for (EACH_PAIR(child, block)) {
        given++;
        Slice key = pair_key(reader->source, child);
        Slice digits = key;
        int number = -1;
        bool is_named = slice_skip_caseless(&digits, letter) && slice_to_int(digits, &number);
        if (is_named)
            reader->measured.at[axis] = MAX(reader->measured.at[axis], number);
        if (is_named && number >= 0 && number <= last)
            vec_push(reader->arena, members, (Member){number, child});
        else
            voxel_defect(reader, SORT_OUT_OF_RANGE, child->key, "rename it or take it out",
                         "there is no %s \"" SLICE_FMT "\": they run from %s0 to %s%d", noun, SLICE_ARG(key),
                         letter, letter, last);
    }
    vec_sort(members, compare_members);

    size_t kept = 0;
    size_t first_missing = 0;
    vec_each (const Member, member, members) {
        first_missing += (size_t)member->number == first_missing;
        if (kept > 0 && member->number == members->items[kept - 1].number)
            defect_repeated(reader, member->pair, members->items[kept - 1].pair);
        else
            members->items[kept++] = *member;
    }
    members->count = kept;
    /* With enough of them, the missing one is there under a wrong name. */
    if (given <= (size_t)last)
        voxel_defect(
            reader, SORT_MISSING, pair_span(block), "add what is missing, or correct \"ChamberSize\"",
            "\"" SLICE_FMT "\" lacks the %s \"%s%zu\"; it needs all from %s0 to %s%d",
            SLICE_ARG(pair_key(reader->source, block)), noun, letter, first_missing, letter, letter, last);
}

static bool read_row(VoxelReader *reader, const Pair *row, Slice *digits)
{
    *digits = slice_trim(pair_text(reader->source, row));
    bool is_sound = slice_skip_caseless(digits, "f");
    for (size_t x = 0; x < digits->length; x++)
        is_sound &= (digits->data[x] | 1) == '1';
    size_t needed = (size_t)reader->size.at[AXIS_X] + 1;
    reader->measured.at[AXIS_X] = (int)MIN(digits->length, INT_MAX) - 1;
    if (!is_sound)
        voxel_defect(reader, SORT_MISSHAPEN, pair_span(row), "write it as in \"f0001\"",
                     "this row is not an `f` and then the digits 0 and 1");
    else if (digits->length != needed)
        voxel_defect(reader, SORT_MISSHAPEN, pair_span(row),
                     "a row has a digit for each cell along X, and one more",
                     "this row needs %zu digits, but has %zu", needed, digits->length);
    return is_sound && digits->length == needed;
}

static void add_walls(VoxelReader *reader, Slice digits, int y, int z)
{
    int width = reader->size.at[AXIS_X];
    if (!cell_is_inside((Cell){{0, y, z}}, reader->size))
        return;
    for (int x = 0; x < width; x++) {
        int start = x;
        while (x < width && digits.data[x] == '1')
            x++;
        if (x > start)
            vec_push(reader->arena, &reader->walls, (Wall){{{start, y, z}}, x - start});
    }
}

static void read_plane(VoxelReader *reader, const Pair *plane, bool is_solid)
{
    Members layers = {0};
    Members rows = {0};
    list_members(reader, plane, AXIS_Z, &layers);
    vec_each (const Member, layer, &layers) {
        list_members(reader, layer->pair, AXIS_Y, &rows);
        vec_each (const Member, row, &rows) {
            Slice digits;
            if (read_row(reader, row->pair, &digits) && is_solid)
                add_walls(reader, digits, row->number, layer->number);
        }
    }
}

void read_voxel_planes(VoxelReader *reader, const Pair *voxels)
{
    static const char help[] = "the planes are \"Solid\", \"Portal0\", \"Portal1\" and \"Portal2\"";
    const Pair *planes[PLANE_COUNT] = {0};
    size_t given = 0;
    for (EACH_PAIR(child, voxels)) {
        given++;
        Slice key = pair_key(reader->source, child);
        size_t plane = plane_named(key);
        if (plane == PLANE_COUNT)
            voxel_defect(reader, SORT_OUT_OF_RANGE, child->key, help, "there is no plane \"" SLICE_FMT "\"",
                         SLICE_ARG(key));
        else if (planes[plane] != NULL)
            defect_repeated(reader, child, planes[plane]);
        else
            planes[plane] = child;
    }
    bool told = given >= PLANE_COUNT;
    for (size_t plane = 0; plane < PLANE_COUNT; plane++) {
        size_t earlier_defects = reader->defect_count;
        if (planes[plane] != NULL)
            read_plane(reader, planes[plane], plane == PLANE_SOLID);
        else if (!told)
            voxel_defect(reader, SORT_MISSING, voxels->key, help, "\"Voxels\" lacks the plane \"%s\"",
                         plane_names[plane].data);
        told |= planes[plane] == NULL;
        if (plane == PLANE_SOLID)
            reader->walls_in_doubt = planes[plane] == NULL || reader->defect_count > earlier_defects;
    }
}

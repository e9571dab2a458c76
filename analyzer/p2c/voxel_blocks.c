/* "Voxel" { "Position" "x y z" "Solid" "1" "Portal0" ... }. A cell that is left out is empty. */
#include "analyzer/p2c/voxel_reader.h"

typedef struct {
    Cell cell;
    bool solid;
    const Pair *position;
} Voxel;

static int compare_cells(Cell a, Cell b)
{
    for (int axis = AXIS_Z; axis >= AXIS_X; axis--) {
        if (a.at[axis] != b.at[axis])
            return a.at[axis] < b.at[axis] ? -1 : 1;
    }
    return 0;
}

static int compare_voxels(const void *a, const void *b)
{
    const Voxel *first = a;
    const Voxel *second = b;
    int order = compare_cells(first->cell, second->cell);
    return order != 0 ? order : (first->position > second->position) - (first->position < second->position);
}

static bool read_position(VoxelReader *reader, const Pair *block, Voxel *voxel)
{
    voxel->position = pair_find(reader->source, block, SLICE("Position"));
    if (!pair_ints(reader->source, voxel->position, voxel->cell.at, AXIS_COUNT)) {
        voxel_defect(reader, SORT_MISSHAPEN, pair_span(voxel->position != NULL ? voxel->position : block),
                     "write it as in `\"Position\" \"3 1 0\"`",
                     "this voxel needs a \"Position\" of three whole numbers");
        return false;
    }
    bool in_range = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int at = voxel->cell.at[axis];
        reader->measured.at[axis] = MAX(reader->measured.at[axis], at);
        in_range &= at >= 0 && at <= reader->size.at[axis];
    }
    if (!in_range)
        voxel_defect(reader, SORT_OUT_OF_RANGE, pair_span(voxel->position),
                     "take it out, or make \"ChamberSize\" larger",
                     "the voxel at " CELL_FMT " is out of range: they run from 0 0 0 to " CELL_FMT,
                     CELL_ARG(voxel->cell), CELL_ARG(reader->size));
    return in_range;
}

static bool read_voxel(VoxelReader *reader, const Pair *block, Voxel *voxel)
{
    if (!block->is_block || !name_is(pair_key(reader->source, block), SLICE("Voxel"))) {
        voxel_defect(reader, SORT_MISSHAPEN, pair_span(block),
                     "write it as `\"Voxel\" { ... }`, or take it out", "\"" SLICE_FMT "\" is no voxel",
                     SLICE_ARG(pair_key(reader->source, block)));
        return false;
    }
    if (!read_position(reader, block, voxel))
        return false;
    for (size_t plane = 0; plane < PLANE_COUNT; plane++) {
        const Pair *pair = pair_find(reader->source, block, plane_names[plane]);
        int bit;
        if (!pair_ints(reader->source, pair, &bit, 1) || bit < 0 || bit > 1) {
            voxel_defect(reader, SORT_MISSHAPEN, pair_span(pair != NULL ? pair : block),
                         "each voxel has \"Solid\", \"Portal0\", \"Portal1\" and \"Portal2\"",
                         "the voxel at " CELL_FMT " needs a \"%s\" of 0 or 1", CELL_ARG(voxel->cell),
                         plane_names[plane].data);
            return false;
        }
        voxel->solid |= plane == PLANE_SOLID && bit == 1;
    }
    return true;
}

void read_voxel_blocks(VoxelReader *reader, const Pair *voxels)
{
    VEC(Voxel) all = {0};
    for (EACH_PAIR(block, voxels)) {
        Voxel voxel = {0};
        if (read_voxel(reader, block, &voxel))
            vec_push(reader->arena, &all, voxel);
    }
    vec_sort(&all, compare_voxels);
    vec_each (const Voxel, voxel, &all) {
        if (voxel > all.items && compare_cells(voxel->cell, voxel[-1].cell) == 0)
            voxel_defect(reader, SORT_REPEATED, pair_span(voxel->position), "move or take out one of the two",
                         "the voxel at " CELL_FMT " is already on line %u", CELL_ARG(voxel->cell),
                         source_line_at(reader->source, voxel[-1].position->key.start));
        else if (voxel->solid && cell_is_inside(voxel->cell, reader->size))
            vec_push(reader->arena, &reader->walls, (Wall){voxel->cell, 1});
    }
    reader->walls_in_doubt = reader->defect_count > 0;
}

/* What the readers of the two voxel encodings share. */
#pragma once

#include "analyzer/p2c/voxels.h"

/* Up to this many defects of one sort are each told. More are one mistake of whatever wrote the file. */
enum { DEFECTS_TOLD = 5 };

typedef enum { SORT_MISSING, SORT_REPEATED, SORT_OUT_OF_RANGE, SORT_MISSHAPEN, SORT_COUNT } DefectSort;

enum { PLANE_SOLID, PLANE_COUNT = 4 };
extern const Slice plane_names[PLANE_COUNT];

typedef struct {
    Arena *arena;
    const Source *source;
    Cell size;

    Walls walls;
    bool walls_in_doubt;
    Cell measured; /* the size that the data would fit */
    Defect defects[SORT_COUNT][DEFECTS_TOLD];
    size_t counts[SORT_COUNT];
    size_t defect_count;
} VoxelReader;

PRINTF_LIKE(5)
void voxel_defect(VoxelReader *reader, DefectSort sort, Span span, const char *help, const char *format, ...);

/* The plane that a key names, or PLANE_COUNT. */
size_t plane_named(Slice key);

void read_voxel_blocks(VoxelReader *reader, const Pair *voxels);
void read_voxel_planes(VoxelReader *reader, const Pair *voxels);

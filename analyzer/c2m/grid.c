#include "analyzer/c2m/grid.h"

#include <string.h>

/* Copies go by whole strides, which may run past their end. */
enum { STRIDE = 16, LONGEST_BLOCK = 0x7F };

static void copy_strides(uint8_t *to, const uint8_t *from, size_t count)
{
    for (size_t at = 0; at < count; at += STRIDE)
        memcpy(to + at, from + at, STRIDE);
}

static void repeat_earlier(uint8_t *to, size_t distance, size_t count)
{
    const uint8_t *from = to - distance;
    if (distance >= STRIDE) {
        copy_strides(to, from, count);
    } else if (distance == 1) {
        memset(to, *from, count);
    } else {
        for (size_t at = 0; at < count; at++)
            to[at] = from[at];
    }
}

/* packed = size:u16 { count<0x80 bytes | count+0x80 distance } */
const char *grid_unpack(Slice packed, Buffer *grid)
{
    static const char cut_short[] = "its packed map is cut short";
    const uint8_t *in = (const uint8_t *)packed.data;
    const uint8_t *end = in + packed.length;
    if (packed.length < 2)
        return cut_short;
    size_t size = in[0] | (size_t)in[1] << 8;
    in += 2;
    grid->length = 0;
    uint8_t *out = (uint8_t *)buffer_reserve(grid, size + LONGEST_BLOCK + STRIDE);
    for (size_t made = 0; made < size;) {
        if (end - in < 2)
            return cut_short;
        size_t count = *in++;
        size_t left = (size_t)(end - in);
        if (count > LONGEST_BLOCK) {
            size_t distance = *in++;
            count &= LONGEST_BLOCK;
            if (count > 0 && (distance == 0 || distance > made))
                return "its packed map is scrambled";
            if (count > 0)
                repeat_earlier(out + made, distance, count);
        } else if (count + STRIDE <= left) {
            copy_strides(out + made, in, count);
            in += count;
        } else if (count <= left) {
            memcpy(out + made, in, count);
            in += count;
        } else {
            return cut_short;
        }
        made += count;
    }
    grid->length = size;
    return NULL;
}

/* A tile's class is its size in bytes, with two marks. */
enum { SIZE_BITS = 7, ENDS_CELL = 8, ORDINARY = 16 };

enum {
    GR = 1 | ENDS_CELL | ORDINARY, /* ground */
    GN = 1 | ENDS_CELL,            /* ground to note: an exit or a transmogrifier */
    PL = 2,                        /* a player, with a facing */
    S1 = 1 | ORDINARY,             /* stacked on what follows */
    S2 = 2 | ORDINARY,             /* stacked, with a facing or a mask; or a modifier */
    S3 = 3 | ORDINARY,             /* stacked, with a facing and arrows; or a modifier */
    S5 = 5 | ORDINARY,             /* a modifier */
};

/* Codes that the game lacks are 0. */
/* clang-format off */
static const uint8_t tile_classes[256] = {
    /* 00 */ GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR,
    /* 10 */ GR, GR, GR, GR, GN, GR, PL, S2, S2, S2, S2, S1, S1, S1, GR, GR,
    /* 20 */ GR, S2, GR, GR, GR, GR, S1, S1, S1, S1, S1, S1, GR, GR, GR, GR,
    /* 30 */ GR, GR, GR, S2, S2, S2, S2, S2, S2, GR, GR, S1, S1, S1, S1, GR,
    /* 40 */ S1, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, GR, S1, S1, GN, GR,
    /* 50 */ GR, S1, S1, S2, GR, GR, PL, S2, S2, S1, GR, GR, GR, S2, GR, GR,
    /* 60 */ GR, GR, S1, S2, GR, S2, S2, GR, S1, S2, S1, GR, GR, S2, GR, S1,
    /* 70 */ GR, GR, GR, GR, GR, GR, S2, S3, S5, S2, S1, S1, S1, GR, GR, S1,
    /* 80 */ S1, S3, S2, S1, S1, S1, S1, GR, GR, GR, GR, S2, S1, GR, S1, S1,
    /* 90 */ S1, GR, S1,
};
/* clang-format on */

static void note_tile(Arena *arena, Level *level, Spot spot)
{
    if (spot.tile == TILE_TRANSMOGRIFIER)
        level->has_transmogrifier = true;
    else if (spot.tile == TILE_EXIT)
        vec_push(arena, &level->exits, spot);
    else if (spot.tile == TILE_CHIP || spot.tile == TILE_MELINDA)
        vec_push(arena, &level->players, spot);
    else
        level->foreign = spot;
    level->has_chip |= spot.tile == TILE_CHIP;
    level->has_melinda |= spot.tile == TILE_MELINDA;
}

/* grid = width height { { stacked_tile } ground_tile } */
const char *grid_survey(Arena *arena, Slice grid, Level *level)
{
    const uint8_t *bytes = (const uint8_t *)grid.data;
    if (grid.length < 2 || bytes[0] == 0 || bytes[1] == 0)
        return "its map has no size";
    size_t width = bytes[0];
    size_t cell_count = width * bytes[1];
    size_t at = 2;
    for (size_t cell = 0; cell < cell_count;) {
        if (at >= grid.length)
            return "its map ends before the last cell";
        unsigned class = tile_classes[bytes[at]];
        if (!(class & ORDINARY)) {
            note_tile(arena, level, (Spot){(uint8_t)(cell % width), (uint8_t)(cell / width), bytes[at]});
            if (class == 0)
                return NULL;
        }
        at += class & SIZE_BITS;
        cell += (class & ENDS_CELL) != 0;
    }
    return NULL;
}

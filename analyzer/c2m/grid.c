#include "analyzer/c2m/grid.h"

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

/* Going from tile to tile is slow, since each step waits for the last tile's size. So the grid is skimmed a
 * byte at a time by a state machine. A state is a shift: a class's word holds, at that shift, the next state.
 * Only AFTER_CELL is odd, which counts the cells. Any byte that may be a tile of note leads to LOOK_CLOSER.
 */
enum {
    LOOK_CLOSER = 0,
    SKIP_STEP = 6,
    AT_TILE = 6,
    SKIP_1 = 12,
    SKIP_2 = 18,
    SKIP_3 = 24,
    SKIP_4 = 30,
    AFTER_CELL = 37
};
enum { STATE_BITS = 63, SKIMMED_BYTES = 16 };

#define MOVE(from, to) ((uint64_t)(to) << (from))
#define MOVES(after_code)                                                               \
    (MOVE(AT_TILE, after_code) | MOVE(AFTER_CELL, after_code) | MOVE(SKIP_1, AT_TILE) | \
     MOVE(SKIP_2, SKIP_1) | MOVE(SKIP_3, SKIP_2) | MOVE(SKIP_4, SKIP_3))

static const uint64_t moves[] = {
    [0] = MOVES(LOOK_CLOSER), [GN] = MOVES(LOOK_CLOSER), [PL] = MOVES(LOOK_CLOSER), [GR] = MOVES(AFTER_CELL),
    [S1] = MOVES(AT_TILE),    [S2] = MOVES(SKIP_1),      [S3] = MOVES(SKIP_2),      [S5] = MOVES(SKIP_4),
};

typedef struct {
    size_t at; /* where a tile starts */
    size_t cell;
} Cursor;

/* Passes over ordinary tiles, and stops short of any other and of the last cell. */
static Cursor skim(Slice grid, Cursor cursor, size_t cell_count)
{
    uint64_t state = AT_TILE;
    for (; cursor.at + SKIMMED_BYTES <= grid.length; cursor.at += SKIMMED_BYTES) {
        uint64_t next = state;
        size_t cell = cursor.cell;
#pragma GCC unroll 16
        for (size_t i = 0; i < SKIMMED_BYTES; i++) {
            next = moves[tile_classes[(uint8_t)grid.data[cursor.at + i]]] >> (next & STATE_BITS);
            cell += next & 1;
        }
        if ((next & STATE_BITS) == LOOK_CLOSER || cell >= cell_count)
            break;
        state = next & STATE_BITS;
        cursor.cell = cell;
    }
    cursor.at += state == AFTER_CELL ? 0 : (state - AT_TILE) / SKIP_STEP;
    return cursor;
}

/* grid = width height { { stacked_tile } ground_tile } */
const char *grid_survey(Arena *arena, Slice grid, Level *level)
{
    const uint8_t *bytes = (const uint8_t *)grid.data;
    if (grid.length < 2 || bytes[0] == 0 || bytes[1] == 0)
        return "its map has no size";
    size_t width = bytes[0];
    size_t cell_count = width * bytes[1];
    for (Cursor cursor = {2, 0}; cursor.cell < cell_count;) {
        cursor = skim(grid, cursor, cell_count);
        for (size_t past = cursor.at + SKIMMED_BYTES; cursor.at < past && cursor.cell < cell_count;) {
            if (cursor.at >= grid.length)
                return "its map ends before the last cell";
            unsigned class = tile_classes[bytes[cursor.at]];
            if (!(class & ORDINARY))
                note_tile(
                    arena, level,
                    (Spot){(uint8_t)(cursor.cell % width), (uint8_t)(cursor.cell / width), bytes[cursor.at]});
            if (class == 0)
                return NULL;
            cursor.at += class & SIZE_BITS;
            cursor.cell += (class & ENDS_CELL) != 0;
        }
    }
    return NULL;
}

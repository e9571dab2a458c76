/* A Portal 2 puzzle, with all that the rules need worked out. */
#pragma once

#include "analyzer/p2c/item.h"
#include "analyzer/p2c/voxels.h"

typedef enum { END_SENDER, END_RECEIVER, END_COUNT } End;

extern const Slice end_names[END_COUNT];

typedef enum {
    FAULT_NONE,
    FAULT_LOOSE_END, /* an end names no one item */
    FAULT_UNKNOWN_KIND,
    FAULT_SELF,
    FAULT_REPEATED,
    FAULT_WRONG_SENDER,
    FAULT_WRONG_RECEIVER,
    FAULT_SECOND_OWNER,
    FAULT_SPARE_PART,
} LinkFault;

typedef struct Connection {
    const Pair *block;
    const Pair *type; /* this and `end_pairs` are NULL where missing */
    const Pair *end_pairs[END_COUNT];
    Item *ends[END_COUNT];    /* NULL unless exactly one item has the index */
    bool dangling[END_COUNT]; /* no item has it, and no item's faulty index explains that */
    LinkKind kind;
    LinkFault fault;
    const struct Connection *original; /* that this one repeats */
} Connection;

/* What floor buttons and laser sensors wait for. */
typedef enum { SUPPLY_CUBE = 1, SUPPLY_SPHERE = 2, SUPPLY_LASER = 4 } Supply;

typedef struct Puzzle {
    const Source *source;
    Comments comments;
    Defect syntax; /* if there is one, all below is empty */

    const Pair *root;
    const Pair *size_pair; /* NULL if missing */
    const Pair *item_list; /* the same */
    int version;           /* 0 if it cannot be read */
    bool has_size;
    Cell size;
    int coop; /* 0, 1 or UNSET */
    Voxels voxels;
    VEC(Item) items;
    VEC(Connection) connections;

    const Item *entry; /* each NULL unless the mode has exactly one active */
    const Item *exit;
    bool all_stock;
    bool lost_ends[LINK_UNKNOWN][END_COUNT]; /* a faulty connection may have been meant for any item */
    unsigned supplies;                       /* all that can ever be had */
} Puzzle;

/* Never NULL. The source must outlive the puzzle. */
Puzzle *puzzle_read(Arena *arena, const Source *source);

/* A pair of the header, or NULL. */
const Pair *puzzle_header(const Puzzle *puzzle, const char *key);

/* Whether it is an active door of that class for the puzzle's mode. */
bool puzzle_uses_door(const Puzzle *puzzle, const Item *item, ItemClass class);

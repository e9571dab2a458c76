/* Ties the connections to the items, and finds which of them are faulty. */
#pragma once

#include "analyzer/p2c/puzzle.h"

/* The items must have been read. */
void wiring_read(Arena *arena, Puzzle *puzzle);

/* Whether a fault elsewhere may be why the item is not at this end of more connections of that kind. */
static inline bool wiring_excuses(const Puzzle *puzzle, const Item *item, LinkKind kind, End end)
{
    return item->in_doubt || puzzle->lost_ends[kind][end];
}

/* Whether it is a sound connection that turns `item` on. */
static inline bool connection_feeds(const Connection *connection, const Item *item)
{
    return connection->fault == FAULT_NONE && connection->kind == LINK_STANDARD &&
           connection->ends[END_RECEIVER] == item;
}

/* Carries bits along the graph until nothing changes. */
#pragma once

#include "analyzer/flow/graph.h"

/* For each node, which ways some route takes: bit 0 for the first, bit 1 for any other. */
typedef uint8_t WaysTaken;

static inline WaysTaken way_bit(uint32_t way)
{
    return way == 0 ? 1 : 2;
}

typedef struct {
    /* What a node makes of the bits that come to it. More bits in must never mean fewer out. */
    uint32_t (*through)(const void *context, const Node *node, uint32_t bits);
    const void *context;
    const WaysTaken *taken; /* NULL to follow every way */
} Spread;

/* Both return, by id, the bits that hold just before each node runs. */
uint32_t *spread_backward(const Graph *graph, Spread spread);
uint32_t *spread_forward(const Graph *graph, Spread spread);

/* The bits that `spread_backward` brought to the far side of a node. */
uint32_t bits_after(const uint32_t *bits, const Node *node);

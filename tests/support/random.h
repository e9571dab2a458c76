/* Seeded numbers for property tests: the same on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* the seed, at first */
} Random;

/* SplitMix64. */
static inline uint32_t random_bits(Random *random)
{
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

static inline int random_below(Random *random, int count)
{
    return (int)(random_bits(random) % (uint32_t)count);
}

#define random_pick(random, array) ((array)[random_below(random, (int)(sizeof(array) / sizeof((array)[0])))])

/* A hash table from bytes to pointers, in an arena. A zeroed Table is empty and minds letter case. */
#pragma once

#include <stdint.h>

#include "analyzer/base/slice.h"

typedef struct TableSlot TableSlot;

typedef struct {
    TableSlot *slots;
    uint32_t count;
    uint32_t capacity;
    bool caseless;
} Table;

/* The bytes of a variable, as a key. It must have no padding. */
#define TABLE_KEY(variable) ((Slice){(const char *)&(variable), sizeof(variable)})

void *table_get(const Table *table, Slice key);

/* Where the key's value is kept, NULL at first. The key must outlive the table. */
void **table_at(Arena *arena, Table *table, Slice key);

/* The same, but a new key is copied into the arena. */
void **table_at_copy(Arena *arena, Table *table, Slice key);

/* For a table that is a set of things, known by their addresses. Adding returns whether the thing is new. */
bool table_add(Arena *arena, Table *table, const void *thing);
bool table_has(const Table *table, const void *thing);

uint32_t hash_bytes(Slice bytes);

#include "analyzer/base/table.h"

#include <string.h>

struct TableSlot {
    const char *key; /* NULL in a free slot */
    void *value;
    uint32_t length;
    uint32_t hash;
};

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 32);
}

/* Bits in `ignored` do not count. */
static uint32_t hash_words(Slice bytes, uint64_t ignored)
{
    uint64_t hash = bytes.length;
    size_t at = 0;
    for (; at + 8 <= bytes.length; at += 8) {
        uint64_t word;
        memcpy(&word, bytes.data + at, 8);
        hash = mix(hash, word | ignored);
    }
    uint64_t tail = 0;
    for (; at < bytes.length; at++)
        tail = tail << 8 | (unsigned char)bytes.data[at];
    return (uint32_t)mix(mix(hash, tail | ignored), 0);
}

uint32_t hash_bytes(Slice bytes)
{
    return hash_words(bytes, 0);
}

static uint32_t hash_key(const Table *table, Slice key)
{
    const uint64_t case_bits = 0x2020202020202020u;
    return hash_words(key, table->caseless ? case_bits : 0);
}

static TableSlot *find_slot(const Table *table, Slice key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        TableSlot *slot = &table->slots[at & (table->capacity - 1)];
        if (slot->key == NULL)
            return slot;
        Slice held = {slot->key, slot->length};
        if (slot->hash == hash &&
            (table->caseless ? slice_equal_caseless(held, key) : slice_equal(held, key)))
            return slot;
    }
}

static void grow(Arena *arena, Table *table)
{
    Table old = *table;
    table->capacity = MAX(8, old.capacity * 2);
    table->slots = arena_array(arena, TableSlot, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        const TableSlot *slot = &old.slots[i];
        if (slot->key != NULL)
            *find_slot(table, (Slice){slot->key, slot->length}, slot->hash) = *slot;
    }
}

void *table_get(const Table *table, Slice key)
{
    return table->count == 0 ? NULL : find_slot(table, key, hash_key(table, key))->value;
}

static void **claim(Arena *arena, Table *table, Slice key, bool copy)
{
    if (table->count >= table->capacity / 4 * 3)
        grow(arena, table);
    uint32_t hash = hash_key(table, key);
    TableSlot *slot = find_slot(table, key, hash);
    if (slot->key == NULL) {
        const char *kept = copy || key.data == NULL ? slice_copy(arena, key).data : key.data;
        *slot = (TableSlot){.key = kept, .length = (uint32_t)key.length, .hash = hash};
        table->count++;
    }
    return &slot->value;
}

void **table_at(Arena *arena, Table *table, Slice key)
{
    return claim(arena, table, key, false);
}

void **table_at_copy(Arena *arena, Table *table, Slice key)
{
    return claim(arena, table, key, true);
}

bool table_add(Arena *arena, Table *table, const void *thing)
{
    void **seen = table_at_copy(arena, table, TABLE_KEY(thing));
    bool is_new = *seen == NULL;
    *seen = table;
    return is_new;
}

bool table_has(const Table *table, const void *thing)
{
    return table_get(table, TABLE_KEY(thing)) != NULL;
}

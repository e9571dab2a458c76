/* The level reader. A sound level's texts are UTF-8, and its players and exits are what they claim. */
#include "analyzer/base/utf8.h"
#include "analyzer/c2m/level.h"
#include "tests/fuzz/targets.h"

static void check_text(Slice text)
{
    Buffer valid = {0};
    utf8_add_valid(&valid, text);
    require(slice_equal(buffer_slice(&valid), text));
    buffer_free(&valid);
}

static void check_reading_order(const Spots *spots)
{
    for (size_t i = 1; i < spots->count; i++) {
        Spot before = spots->items[i - 1];
        Spot after = spots->items[i];
        require(before.y < after.y || (before.y == after.y && before.x <= after.x));
    }
}

static void check_level(const Level *level)
{
    check_text(level->title);
    check_text(level->author);
    check_text(level->hint);
    check_text(level->script);
    check_reading_order(&level->players);
    check_reading_order(&level->exits);
    require((level->players.count > 0) == (level->has_chip || level->has_melinda));
    vec_each (const Spot, player, &level->players)
        require(player->tile == TILE_CHIP ? level->has_chip
                                          : player->tile == TILE_MELINDA && level->has_melinda);
}

void fuzz_c2m(Slice input)
{
    Arena arena = {0};
    Buffer scratch = {0};
    const Level *level = level_read(&arena, input, &scratch);
    buffer_free(&scratch);
    if (level_is_known(level))
        check_level(level);
    arena_free(&arena);
}

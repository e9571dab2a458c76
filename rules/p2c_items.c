/* The keys, values and types of a puzzle's items. */
#include <limits.h>

#include "analyzer/base/buffer.h"
#include "analyzer/base/nearest.h"
#include "analyzer/base/words.h"
#include "analyzer/lint/check_puzzle.h"
#include "rules/families.h"

enum { ENTITY_LIMIT = 1750 };

static const struct {
    const char *form;
    const char *example;
} field_forms[FIELD_COUNT] = {
    [FIELD_INDEX] = {"a whole number, 0 or more", "7"},
    [FIELD_TYPE] = {"the name of a type", "ITEM_BUTTON_FLOOR"},
    [FIELD_DELETABLE] = {"0 or 1", "1"},
    [FIELD_VOXEL_POS] = {"three whole numbers", "3 1 0"},
    [FIELD_LOCAL_POS] = {"three numbers", "0 0 0"},
    [FIELD_ANGLES] = {"three numbers", "0 0 0"},
    [FIELD_FACING] = {"three numbers", "0 0 0"},
};

static void check_missing_keys(Lint *lint, const Item *item)
{
    Field missing[FIELD_COUNT];
    size_t count = 0;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (item->fields[field] == NULL)
            missing[count++] = field;
    }
    if (count == 0)
        return;
    Buffer keys = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&keys, "%s\"%s\"", list_separator(i, count, " or "), field_names[missing[i]].data);
    Finding *finding = lint_report(lint, pair_span(item->block), "%s has no %s", lint_item_name(lint, item),
                                   buffer_string(&keys));
    lint_help(lint, finding, "add %s, as in `\"%s\" \"%s\"`", count == 1 ? "it" : "them",
              field_names[missing[0]].data, field_forms[missing[0]].example);
    buffer_free(&keys);
}

static void check_item(Lint *lint, const Puzzle *puzzle)
{
    vec_each (const Item, item, &puzzle->items) {
        check_missing_keys(lint, item);
        for (Field field = 0; field < FIELD_COUNT; field++) {
            if (item->fields[field] == NULL || item->readable[field])
                continue;
            const char *key = field_names[field].data;
            Finding *finding = lint_report(lint, pair_span(item->fields[field]), "\"%s\" of %s must be %s",
                                           key, lint_item_name(lint, item), field_forms[field].form);
            lint_help(lint, finding, "write it as in `\"%s\" \"%s\"`", key, field_forms[field].example);
        }
        if (item->namesake == NULL)
            continue;
        Finding *finding = lint_report(lint, pair_span(item->fields[FIELD_INDEX]),
                                       "connections cannot tell %s from another item: both have index %d",
                                       lint_item_name(lint, item), item->index);
        lint_relate_item(lint, finding, item->namesake, "has it too");
        lint_help(lint, finding, "give one of them an index that no other item has");
    }
}

static void report_property(Lint *lint, const Item *item, const Property *property)
{
    const PropertyKind *kind = property->kind;
    Finding *finding = lint_report(
        lint, pair_span(property->pair), "the editor has no \"%s\" of \"" SLICE_FMT "\" for %s",
        kind->key.data, SLICE_ARG(pair_text(lint->source, property->pair)), lint_item_name(lint, item));
    if (kind->highest == INT_MAX)
        lint_help(lint, finding, "write how many connections come in");
    else if (kind->highest == kind->lowest + 1)
        lint_help(lint, finding, "write %d or %d", kind->lowest, kind->highest);
    else
        lint_help(lint, finding, "write a whole number from %d to %d%s%s", kind->lowest, kind->highest,
                  kind->meanings != NULL ? ": " : "", kind->meanings != NULL ? kind->meanings : "");
}

static void check_value(Lint *lint, const Puzzle *puzzle)
{
    vec_each (const Item, item, &puzzle->items) {
        if (item->readable[FIELD_DELETABLE] && item->deletable != 0 && item->deletable != 1)
            lint_help(lint,
                      lint_report(lint, pair_span(item->fields[FIELD_DELETABLE]),
                                  "\"Deletable\" of %s must be 0 or 1", lint_item_name(lint, item)),
                      "write 0 for an item that cannot be deleted, and 1 for one that can");
        if (item->readable[FIELD_ANGLES] && item->surface == 0)
            lint_help(lint,
                      lint_report(lint, pair_span(item->fields[FIELD_ANGLES]),
                                  "%s fits no surface: its \"Angles\" must be steps of 90",
                                  lint_item_name(lint, item)),
                      "to turn a turret or a cube freely, use \"Facing\"");
        /* A mod gives properties meanings of its own. */
        vec_each (const Property, property, &item->properties) {
            if (property->value == UNSET && item->type != NULL)
                report_property(lint, item, property);
        }
    }
}

static void check_unknown_type(Lint *lint, const Puzzle *puzzle)
{
    Arena scratch = {0};
    Table seen = {.caseless = true};
    vec_each (const Item, item, &puzzle->items) {
        if (item->type != NULL || !item->readable[FIELD_TYPE])
            continue;
        Slice id = pair_text(puzzle->source, item->fields[FIELD_TYPE]);
        void **first = table_at(&scratch, &seen, id);
        if (*first != NULL)
            continue;
        Finding *finding = *first =
            lint_report(lint, pair_span(item->fields[FIELD_TYPE]),
                        "the editor needs a mod for this: " SLICE_FMT " is no stock type", SLICE_ARG(id));
        Nearest nearest = nearest_to(id);
        for (size_t i = lint_may_suggest(lint) ? 0 : item_type_count; i < item_type_count; i++)
            nearest_offer(&nearest, item_types[i].id, NULL);
        if (nearest.name.data != NULL)
            lint_help(lint, finding, "did you mean %s?", nearest.name.data);
    }
    arena_free(&scratch);
}

static void check_entity_budget(Lint *lint, const Puzzle *puzzle)
{
    size_t total = 0;
    const ItemType *dearest = NULL;
    vec_each (const Item, item, &puzzle->items) {
        if (!item->active || item->type == NULL)
            continue;
        total += item->type->entities;
        if (dearest == NULL || item->type->entities > dearest->entities)
            dearest = item->type;
    }
    if (dearest != NULL && total > ENTITY_LIMIT)
        lint_help(
            lint,
            lint_report(lint, puzzle->item_list->key,
                        "the puzzle will not build: its items add at least %zu entities, and the compiler "
                        "stops at %d",
                        total, ENTITY_LIMIT),
            "take some out; each %s adds %u or more", dearest->name, dearest->entities);
}

const Rule puzzle_item_rules[] = {
    {"p2c-item", .puzzle = check_item},
    {"p2c-value", .puzzle = check_value},
    {"p2c-unknown-type", .puzzle = check_unknown_type},
    {"p2c-entity-budget", .puzzle = check_entity_budget},
    {0},
};

/* A puzzle's connections, and the counts and parts that depend on them. */
#include "analyzer/base/nearest.h"
#include "analyzer/base/words.h"
#include "analyzer/lint/check_puzzle.h"
#include "analyzer/p2c/wiring.h"
#include "rules/families.h"

/* Earlier versions store 0 for every count. */
enum { FIRST_COUNTING_VERSION = 12 };

static void check_dangling_connection(Lint *lint, const Puzzle *puzzle)
{
    vec_each (const Connection, connection, &puzzle->connections) {
        for (End end = 0; end < END_COUNT; end++) {
            const Pair *pair = connection->end_pairs[end];
            if (!connection->dangling[end] ||
                (end == END_RECEIVER && pair == NULL && connection->end_pairs[END_SENDER] == NULL))
                continue;
            const Item *other = connection->ends[!end];
            const char *name =
                other == NULL ? "this connection"
                              : arena_printf(lint->arena, "the connection %s %s",
                                             end == END_SENDER ? "to" : "from", lint_item_name(lint, other));
            Finding *finding = pair == NULL
                                   ? lint_report(lint, pair_span(connection->block), "%s has no \"%s\"", name,
                                                 end_names[end].data)
                                   : lint_report(lint, pair_span(pair),
                                                 "%s %s nowhere: no item has the index \"" SLICE_FMT "\"",
                                                 name, end == END_SENDER ? "comes from" : "leads",
                                                 SLICE_ARG(pair_text(puzzle->source, pair)));
            lint_help(lint, finding, "write an item's \"Index\" as its \"%s\", or take the connection out",
                      end_names[end].data);
        }
    }
}

static void report_unknown_kind(Lint *lint, const Connection *connection)
{
    Slice type = connection->type != NULL ? pair_text(lint->source, connection->type) : SLICE("");
    Finding *finding =
        connection->type == NULL
            ? lint_report(lint, connection->block->key, "this connection has no \"Type\"")
            : lint_report(lint, pair_span(connection->type),
                          "the editor has no connection of the type \"" SLICE_FMT "\"", SLICE_ARG(type));
    Nearest nearest = nearest_to(type);
    for (LinkKind kind = lint_may_suggest(lint) ? 0 : LINK_UNKNOWN; kind < LINK_UNKNOWN; kind++)
        nearest_offer(&nearest, link_names[kind], NULL);
    if (nearest.name.data == NULL || connection->type == NULL) {
        lint_help(lint, finding, "a button turns an item on with CONNECTION_STANDARD");
        return;
    }
    lint_help(lint, finding, "did you mean %s?", nearest.name.data);
    lint_fix(lint, finding, FIX_UNSAFE, "Change it to %s", nearest.name.data);
    lint_edit(lint, finding, source_span(lint->source, type), nearest.name);
}

static void report_wrong_end(Lint *lint, const Connection *connection, const char *sender,
                             const char *receiver)
{
    static const char *const uses[LINK_UNKNOWN] = {
        [LINK_STANDARD] = "a button, laser catcher or relay to something that can be turned on",
        [LINK_POLARITY] = "a button, laser catcher or relay to a tractor beam",
        [LINK_CUBE_DROPPER] = "a cube to its dropper",
        [LINK_GEL_DROPPER] = "a gel splat to its dropper",
        [LINK_TARGET] = "a faith plate to its target",
        [LINK_HANDLE] = "an item to one of its own handles, or a door to its co-op twin",
    };
    const char *type = link_names[connection->kind].data;
    Span span = connection->block->key;
    Finding *finding = connection->fault == FAULT_WRONG_SENDER
                           ? lint_report(lint, span, "%s cannot send a %s to %s", sender, type, receiver)
                           : lint_report(lint, span, "%s cannot take a %s from %s", receiver, type, sender);
    lint_help(lint, finding, "this type runs from %s", uses[connection->kind]);
}

static void report_fault(Lint *lint, const Connection *connection)
{
    const char *sender = lint_item_name(lint, connection->ends[END_SENDER]);
    const char *receiver = lint_item_name(lint, connection->ends[END_RECEIVER]);
    Span span = connection->block->key;
    Finding *finding;
    switch (connection->fault) {
    case FAULT_SELF:
        finding = lint_report(lint, span, "%s is connected to itself", sender);
        break;
    case FAULT_REPEATED:
        finding = lint_report(lint, span, "%s is already connected to %s", sender, receiver);
        lint_relate(lint, finding, (Location){lint->source, connection->original->block->key},
                    "the first connection");
        break;
    case FAULT_SECOND_OWNER:
        finding =
            lint_report(lint, span, "%s cannot have %s, which belongs to another item", sender, receiver);
        lint_relate_item(lint, finding, connection->ends[END_RECEIVER]->owner, "owns it");
        break;
    case FAULT_SPARE_PART:
        finding =
            lint_report(lint, span, "%s has all its parts already, and no use for %s", sender, receiver);
        break;
    default:
        report_wrong_end(lint, connection, sender, receiver);
        return;
    }
    lint_help(lint, finding, "correct its \"Sender\" or \"Receiver\", or take the connection out");
}

static void check_connection_kind(Lint *lint, const Puzzle *puzzle)
{
    vec_each (const Connection, connection, &puzzle->connections) {
        bool is_empty =
            connection->end_pairs[END_SENDER] == NULL && connection->end_pairs[END_RECEIVER] == NULL;
        if (is_empty)
            continue;
        if (connection->kind == LINK_UNKNOWN)
            report_unknown_kind(lint, connection);
        else if (connection->fault != FAULT_NONE && connection->fault != FAULT_LOOSE_END)
            report_fault(lint, connection);
    }
}

static void check_count(Lint *lint, const Puzzle *puzzle, const Item *item, LinkKind kind)
{
    const Property *property = item_property(item, (PropertyId)kind);
    if (property == NULL || property->value == UNSET)
        return;
    unsigned stored = (unsigned)property->value;
    unsigned count = item->inputs[kind];
    if (stored >= count &&
        (stored <= count + item->repeated_inputs[kind] || wiring_excuses(puzzle, item, kind, END_RECEIVER)))
        return;
    Finding *finding = lint_report(lint, pair_span(property->pair), "%s counts %u %sinput%s, but has %u",
                                   lint_item_name(lint, item), stored,
                                   kind == LINK_POLARITY ? "polarity " : "", plural(stored), count);
    lint_help(lint, finding, "write %u here, or %s", count,
              stored > count ? "add the missing connection" : "take out the connection too many");
    lint_fix(lint, finding, FIX_UNSAFE, "Change it to %u", count);
    lint_edit(lint, finding, source_span(lint->source, pair_text(lint->source, property->pair)),
              slice_of(arena_printf(lint->arena, "%u", count)));
}

static void check_connection_count(Lint *lint, const Puzzle *puzzle)
{
    if (puzzle->version < FIRST_COUNTING_VERSION)
        return;
    vec_each (const Item, item, &puzzle->items) {
        check_count(lint, puzzle, item, LINK_STANDARD);
        check_count(lint, puzzle, item, LINK_POLARITY);
    }
}

static void check_parts(Lint *lint, const Puzzle *puzzle, const Item *item)
{
    const ItemType *type = item->type;
    LinkKind kind = part_link(type->part);
    bool needs_none = type->class == CLASS_SPLAT && item_setting(item, PROPERTY_DROPPER_ENABLED) != 1;
    if (item->part_count >= type->part_count || needs_none || wiring_excuses(puzzle, item, kind, END_SENDER))
        return;
    const ItemType *part = item_type_of(type->part);
    const char *name = lint_item_name(lint, item);
    Finding *finding = type->part_count == 1
                           ? lint_report(lint, item->block->key, "%s has no %s", name, part->name)
                           : lint_report(lint, item->block->key, "%s needs %u handles, but has %u", name,
                                         type->part_count, item->part_count);
    lint_help(lint, finding, "tie it to %s%s with a %s%s", type->part_count == 1 ? "an " : "each ",
              part->id.data, link_names[kind].data,
              type->class == CLASS_CUBE ? ", even if the dropper is off" : "");
}

static void check_missing_part(Lint *lint, const Puzzle *puzzle)
{
    vec_each (const Item, item, &puzzle->items) {
        if (item->type == NULL)
            continue;
        check_parts(lint, puzzle, item);
        LinkKind kind = part_link(item->type->class);
        if (kind != LINK_UNKNOWN && item->owner == NULL && !wiring_excuses(puzzle, item, kind, END_RECEIVER))
            lint_help(
                lint,
                lint_report(lint, item->block->key, "%s belongs to no item", lint_item_name(lint, item)),
                "add a %s from its owner, or take it out", link_names[kind].data);
    }
}

const Rule puzzle_connection_rules[] = {
    {"p2c-dangling-connection", .puzzle = check_dangling_connection},
    {"p2c-connection-kind", .puzzle = check_connection_kind},
    {"p2c-connection-count", .puzzle = check_connection_count},
    {"p2c-missing-part", .puzzle = check_missing_part},
    {0},
};

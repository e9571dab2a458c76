#include "analyzer/flow/spread.h"

/* The nodes still to look at, each at most once. */
typedef struct {
    uint32_t *ids;
    bool *waiting;
    size_t count;
} Worklist;

static Worklist all_nodes(Arena *arena, const Graph *graph, bool last_first)
{
    size_t count = graph->nodes.count;
    Worklist list = {arena_array(arena, uint32_t, count), arena_array(arena, bool, count), count};
    for (size_t i = 0; i < count; i++) {
        list.ids[i] = (uint32_t)(last_first ? i : count - 1 - i);
        list.waiting[i] = true;
    }
    return list;
}

static const Node *take(Worklist *list, const Graph *graph)
{
    uint32_t id = list->ids[--list->count];
    list->waiting[id] = false;
    return graph->nodes.items[id];
}

static void pass_on(Worklist *list, uint32_t *incoming, const Node *node, uint32_t bits)
{
    if ((bits & ~incoming[node->id]) == 0)
        return;
    incoming[node->id] |= bits;
    if (!list->waiting[node->id]) {
        list->waiting[node->id] = true;
        list->ids[list->count++] = node->id;
    }
}

static bool leads_to(const Spread *spread, const Node *from, const Node *to)
{
    if (spread->taken == NULL)
        return true;
    WaysTaken taken = spread->taken[from->id];
    return (taken & 1 && from->ways[0] == to) || (taken & 2 && (from->way_count > 2 || from->ways[1] == to));
}

uint32_t *spread_backward(const Graph *graph, Spread spread)
{
    Arena scratch = {0};
    uint32_t *after = arena_array(&scratch, uint32_t, graph->nodes.count);
    uint32_t *before = arena_array(graph->arena, uint32_t, graph->nodes.count);
    for (Worklist list = all_nodes(&scratch, graph, true); list.count > 0;) {
        const Node *node = take(&list, graph);
        uint32_t bits = spread.through(spread.context, node, after[node->id]);
        if (bits == before[node->id])
            continue;
        before[node->id] = bits;
        for (uint32_t i = graph->first_source[node->id]; i < graph->first_source[node->id + 1]; i++) {
            if (leads_to(&spread, graph->sources[i], node))
                pass_on(&list, after, graph->sources[i], bits);
        }
    }
    arena_free(&scratch);
    return before;
}

uint32_t *spread_forward(const Graph *graph, Spread spread)
{
    Arena scratch = {0};
    uint32_t *before = arena_array(graph->arena, uint32_t, graph->nodes.count);
    for (Worklist list = all_nodes(&scratch, graph, false); list.count > 0;) {
        const Node *node = take(&list, graph);
        uint32_t bits = spread.through(spread.context, node, before[node->id]);
        for (uint32_t way = 0; way < node->way_count; way++) {
            if (spread.taken == NULL || spread.taken[node->id] & way_bit(way))
                pass_on(&list, before, node->ways[way], bits);
        }
    }
    arena_free(&scratch);
    return before;
}

uint32_t bits_after(const uint32_t *bits, const Node *node)
{
    uint32_t after = 0;
    for (uint32_t way = 0; way < node->way_count; way++)
        after |= bits[node->ways[way]->id];
    return after;
}

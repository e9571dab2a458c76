#include "analyzer/flow/hangs.h"

static bool is_progress(const Node *node)
{
    return node->kind == NODE_LOAD || node->kind == NODE_PLAY || node->kind == NODE_TEXT ||
           node->kind == NODE_EDIT || node->kind == NODE_END || node->kind == NODE_ANY_LINE ||
           node->kind == NODE_ANY_SCRIPT;
}

static bool goes_back(const Node *node)
{
    return node->kind == NODE_CHAIN || (node->kind == NODE_JUMP && node->ways[0]->rank <= node->rank);
}

/* Peels off the nodes whose every way ends in progress. */
const bool *hangs_possible(const Graph *graph)
{
    bool loops = false;
    vec_each (Node *const, node, &graph->nodes)
        loops |= goes_back(*node);
    if (!loops)
        return NULL;

    bool *possible = arena_array(graph->arena, bool, graph->nodes.count);
    Arena scratch = {0};
    uint32_t *open_ways = arena_array(&scratch, uint32_t, graph->nodes.count);
    NodeList safe = {0};
    vec_each (Node *const, node, &graph->nodes) {
        open_ways[(*node)->id] = (*node)->way_count;
        possible[(*node)->id] = !is_progress(*node);
        if (is_progress(*node))
            vec_push(&scratch, &safe, *node);
    }
    while (safe.count > 0) {
        uint32_t id = vec_pop(&safe)->id;
        for (uint32_t i = graph->first_source[id]; i < graph->first_source[id + 1]; i++) {
            Node *source = graph->sources[i];
            if (possible[source->id] && --open_ways[source->id] == 0) {
                possible[source->id] = false;
                vec_push(&scratch, &safe, source);
            }
        }
    }
    arena_free(&scratch);
    return possible;
}

/* A visit that has links; its `mark` is its place in the array. */
typedef struct {
    const Visit *visit;
    const Visit *next;      /* one that follows it */
    uint32_t first_link_in; /* from 1 */
    uint32_t walk;
    bool escapes;
} Suspect;

typedef struct {
    Arena arena;
    Search *search;
    VEC(Suspect) suspects;
} Finder;

static Suspect *suspect_of(const Finder *finder, const Visit *visit)
{
    bool known = visit->mark < finder->suspects.count && finder->suspects.items[visit->mark].visit == visit;
    return known ? &finder->suspects.items[visit->mark] : NULL;
}

static void mark_escapes(Finder *finder)
{
    const VisitLink *links = finder->search->links.items;
    uint32_t *next_link_in = arena_array(&finder->arena, uint32_t, finder->search->links.count);
    VEC(Suspect *) freed = {0};
    for (uint32_t i = 0; i < finder->search->links.count; i++) {
        Suspect *to = suspect_of(finder, links[i].to);
        if (to != NULL) {
            next_link_in[i] = to->first_link_in;
            to->first_link_in = i + 1;
        } else {
            vec_push(&finder->arena, &freed, suspect_of(finder, links[i].from));
        }
    }
    while (freed.count > 0) {
        Suspect *suspect = vec_pop(&freed);
        if (suspect == NULL || suspect->escapes)
            continue;
        suspect->escapes = true;
        for (uint32_t link = suspect->first_link_in; link != 0; link = next_link_in[link - 1])
            vec_push(&finder->arena, &freed, suspect_of(finder, links[link - 1].from));
    }
}

/* Of the jumps in the circle through `start`, the one that stands last. */
static const Visit *closing_jump(const Finder *finder, const Suspect *start)
{
    const Visit *closing = start->visit;
    const Suspect *at = start;
    do {
        const Node *node = at->visit->node;
        if (goes_back(node) && (!goes_back(closing->node) || node->rank > closing->node->rank))
            closing = at->visit;
        at = suspect_of(finder, at->next);
    } while (at != NULL && at != start);
    return closing;
}

static int compare_hangs(const void *a, const void *b)
{
    const Visit *first = *(const Visit *const *)a;
    const Visit *second = *(const Visit *const *)b;
    if (first->node->rank != second->node->rank)
        return first->node->rank < second->node->rank ? -1 : 1;
    if (first->caveats != second->caveats)
        return first->caveats - second->caveats;
    return (first->mark > second->mark) - (first->mark < second->mark);
}

Hangs hangs_find(Search *search)
{
    Finder finder = {.search = search};
    vec_each (const VisitLink, link, &search->links) {
        if (suspect_of(&finder, link->from) == NULL) {
            link->from->mark = (uint32_t)finder.suspects.count;
            vec_push(&finder.arena, &finder.suspects, (Suspect){link->from, .next = link->to});
        }
    }
    mark_escapes(&finder);

    /* All that follows a trapped state is trapped, so each walk ends in a circle or in an earlier walk. */
    Hangs hangs = {0};
    for (uint32_t walk = 1; walk <= finder.suspects.count; walk++) {
        Suspect *at = &finder.suspects.items[walk - 1];
        for (; at != NULL && !at->escapes && at->walk == 0; at = suspect_of(&finder, at->next))
            at->walk = walk;
        if (at != NULL && at->walk == walk)
            vec_push(search->plan.arena, &hangs, closing_jump(&finder, at));
    }
    vec_sort(&hangs, compare_hangs);
    arena_free(&finder.arena);
    return hangs;
}

#include "analyzer/lint/sharing.h"

#include "analyzer/lint/check.h"

static void count(Arena *arena, Table *table, Slice key)
{
    void **tally = table_at_copy(arena, table, key);
    if (*tally == NULL)
        *tally = arena_new(arena, size_t);
    ++*(size_t *)*tally;
}

void ballot_add_set(Ballot *ballot, Arena *arena, const Graph *graph, const Findings *findings, size_t first)
{
    vec_each (Part *const, part, &graph->parts)
        count(arena, &ballot->voters, TABLE_KEY((*part)->script->source));
    for (size_t i = first; i < findings->count; i++) {
        FindingKey key = finding_key(findings->items[i]);
        if (key.rule->claims_never)
            count(arena, &ballot->votes, TABLE_KEY(key));
    }
}

bool ballot_upholds(const Ballot *ballot, const Finding *finding)
{
    if (!finding->rule->claims_never)
        return true;
    FindingKey key = finding_key(finding);
    const size_t *votes = table_get(&ballot->votes, TABLE_KEY(key));
    const size_t *voters = table_get(&ballot->voters, TABLE_KEY(key.source));
    return votes == NULL || voters == NULL || *votes >= *voters;
}

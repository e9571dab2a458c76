/* The linter's run on one group of open documents, kept until one of them or the disk changes. */
#pragma once

#include "analyzer/flow/flow.h"
#include "analyzer/lint/linter.h"
#include "apps/lsp/documents.h"

typedef struct {
    const Graph *graph;
    Order order;
    Flow *flow; /* NULL until it is asked for */
} SetView;

/* A zeroed Analysis is that of no documents. */
typedef struct {
    Linter *linter; /* or NULL */
    Arena arena;
    VEC(const char *) paths; /* that the linter was given */
    VEC(SetView) sets;       /* made when first asked for */
} Analysis;

void analysis_run(Analysis *analysis, const Documents *documents, Group group, LintOptions options);
void analysis_free(Analysis *analysis);

/* Where a statement runs: once in each set that holds its script. */
typedef struct {
    SetView *set;
    const Node *first;
} Site;
typedef VEC(Site) Sites;

Sites analysis_sites(Analysis *analysis, Arena *arena, const Script *script, const Statement *statement);

/* The node of a statement whose path names something that is there, or NULL. */
const Node *sites_found(Sites sites);

/* All that the variable may hold just before the statement runs; nothing if it never does. */
ValuesList sites_values(Sites sites, Arena *arena, Variable variable);

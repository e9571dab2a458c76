/* What a rule reports through. */
#pragma once

#include "analyzer/flow/flow.h"
#include "analyzer/lint/configs.h"

struct Lint {
    Arena *arena;
    Configs *configs;
    Findings findings;
    const Rule *rule;     /* that is running */
    const Source *source; /* that `lint_report` points into */

    /* While a level is checked, all findings stand here: on its `map` line, or at the start of its file. */
    Location anchor;
    Slice level_name;

    const Graph *released; /* the set as it was last released, or NULL */
    Table compared;        /* the sources that were compared with one */
    Table partly_followed; /* the sources in which not every route could be followed */
    size_t suggestions_made;
    const char *error; /* why the run cannot go on */
};

PRINTF_LIKE(3) Finding *lint_report(Lint *lint, Span span, const char *format, ...);
PRINTF_LIKE(3) Finding *lint_report_at(Lint *lint, Location at, const char *format, ...);

/* On the node's statement; for one of a level's own script, on the `map` line. */
PRINTF_LIKE(3) Finding *lint_report_node(Lint *lint, const Node *node, const char *format, ...);

/* What to type, where the message does not say it. */
PRINTF_LIKE(3) void lint_help(Lint *lint, Finding *finding, const char *format, ...);
PRINTF_LIKE(4) void lint_relate(Lint *lint, Finding *finding, Location at, const char *format, ...);
void lint_route(Lint *lint, Finding *finding, const Route *route);

/* Starts a fix, whose edits then follow in order. */
PRINTF_LIKE(4) void lint_fix(Lint *lint, Finding *finding, FixKind kind, const char *title_format, ...);
void lint_edit(Lint *lint, Finding *finding, Span span, Slice text);

/* Hands a finding to another rule, for a check that tells several apart. */
void lint_reassign(Lint *lint, Finding *finding, const char *rule_id);

/* An option of the running rule, as configured for that source. A switch is 0 or 1. */
int lint_option(Lint *lint, const Source *source, const char *name);

/* Whether a slow search for the nearest name is still worth its while. */
bool lint_may_suggest(Lint *lint);

/* "line 3", with the file's name if that is not `from`. */
const char *lint_place(Lint *lint, Location at, const Source *from);

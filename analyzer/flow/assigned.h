/* Asks what an assignment may store, where that is the script's own doing and not the player's or chance's.
 */
#pragma once

#include "analyzer/flow/flow.h"

/* The state is the one before the assignment. */
typedef bool ValueTest(int32_t value, const Node *node, const State *state);

/* Whether the expression, a part of the node's value, comes to one number that is not from play or `rand`. */
bool own_value(const Query *query, const Expr *expr, const State *state, int32_t *value);

/* Whether a node is an assignment to the variable on a line without a flaw. */
static inline bool node_plainly_assigns(const Node *node, Variable variable)
{
    return node->kind == NODE_ASSIGN && node->code->variable == variable && !node->code->flawed &&
           !node->code->value->unknowable;
}

/* Finds a certain route on which the node assigns a value that passes the test. */
bool flow_find_assigned(Flow *flow, const Node *node, ValueTest *test, Route *route, int32_t *value);

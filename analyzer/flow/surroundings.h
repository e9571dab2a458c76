/* What may lie before and after a node, along the ways that some route takes. Each answer is for a statement
 * in all its folders; `first` is its first node. */
#pragma once

#include "analyzer/flow/flow.h"

enum {
    BEHIND_LEVEL = 1,     /* a level has been played */
    BEHIND_TLEFT_SET = 2, /* the script has assigned `tleft` */
    BEHIND_CHIP = 4,      /* `gender` may be `male` */
    BEHIND_MELINDA = 8,   /* `gender` may be `female` */
    BEHIND_ANY_EXIT = 16, /* `exit` was assigned, or comes from a level that cannot be read */
};
uint32_t flow_behind(Flow *flow, const Node *first);

enum {
    AHEAD_CONTENT = 1, /* a level or a text comes at some time */
    AHEAD_LEVEL = 2,
    AHEAD_KTOOLS = 4, /* the next level may be played with this flag */
    AHEAD_KTIME = 8,
};

/* For a `map`, what comes after its level. */
uint32_t flow_ahead(Flow *flow, const Node *first);

/* Of the levels that may have been the last one played, the one with the most exits; NULL if there is none.
 */
const Node *flow_level_before(Flow *flow, const Node *first);

/* For a statement that is never reached: the reached `do`, `goto` or `chain` that cuts it off, or NULL. */
const Node *flow_cut_by(Flow *flow, const Node *first);

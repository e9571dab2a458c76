/* Whole puzzles from short excerpts. */
#pragma once

#include "tests/support/world.h"

#define ITEM(index, type, position, angles, more)                                                          \
    "Item { Index " #index " Type ITEM_" type " Deletable 1 VoxelPos \"" position "\" LocalPos \"0 0 0\" " \
    "Angles \"" angles "\" Facing \"0 0 0\" " more " }\n"
#define FLOOR_ITEM(index, type, more) ITEM(index, type, "2 0 0", "0 0 0", more)
#define SET(property, value) "ITEM_PROPERTY_" property " " #value " "
#define LINK(sender, receiver, type) \
    "Connection { Sender " #sender " Receiver " #receiver " Type CONNECTION_" type " }\n"
#define SIGNAL(sender, receiver) LINK(sender, receiver, "STANDARD")

/* Merges header keys, voxels, items and connections into an empty chamber of 5 2 2, whose entry is item 0
 * at 0 0 0 and whose open exit is item 1 at 4 0 0. An item with either index replaces that door. A last line
 * `// and 9 more like it` repeats the item before it. Broken text goes into the header as it is. */
const char *puzzle_around(const char *excerpt);

/* Lints the text as a.p2c, and returns the rules that it breaks, in order and between spaces. */
const char *lint_puzzle_text(const char *text);

/* The text that the first finding of a rule points at. */
const char *text_under(const char *rule_id);

/* Replaces the first `old`, which must be there. */
const char *with_replaced(const char *text, const char *old, const char *replacement);

/* A file of the project. */
const char *project_text(const char *path);

#define expect_text(text, expected)                                                                        \
    do {                                                                                                   \
        const char *text_ = text;                                                                          \
        const char *found_ = lint_puzzle_text(text_);                                                      \
        cr_expect_str_eq(found_, expected, "for\n%.2000s\nexpected [%s]\nbut found [%s]", text_, expected, \
                         found_);                                                                          \
    } while (0)

#define expect_puzzle(excerpt, expected) expect_text(puzzle_around(excerpt), expected)

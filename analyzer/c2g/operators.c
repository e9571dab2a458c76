#include "analyzer/c2g/operators.h"

const OperatorInfo operators[OPERATOR_COUNT] = {
    [OP_EQUAL] = {"==", .compares = true},
    [OP_UNEQUAL] = {"!=", .compares = true},
    [OP_AT_MOST] = {"<=", .compares = true, .minds_order = true},
    [OP_AT_LEAST] = {">=", .compares = true, .minds_order = true},
    [OP_BOTH] = {.spelling = "&&"},
    [OP_EITHER] = {.spelling = "||"},
    [OP_LESS] = {"<", .compares = true, .minds_order = true},
    [OP_GREATER] = {">", .compares = true, .minds_order = true},
    [OP_ADD] = {.spelling = "+"},
    [OP_SUBTRACT] = {"-", .minds_order = true},
    [OP_MULTIPLY] = {.spelling = "*"},
    [OP_DIVIDE] = {"/", .minds_order = true, .divides = true},
    [OP_REMAINDER] = {"%", .minds_order = true, .divides = true},
    [OP_AND] = {.spelling = "&"},
    [OP_OR] = {.spelling = "|"},
    [OP_XOR] = {.spelling = "^"},
};

static int64_t apply_wide(Operator op, int64_t left, int64_t right)
{
    switch (op) {
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_AT_MOST:
        return left <= right;
    case OP_AT_LEAST:
        return left >= right;
    case OP_BOTH:
        return left && right;
    case OP_EITHER:
        return left || right;
    case OP_LESS:
        return left < right;
    case OP_GREATER:
        return left > right;
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    case OP_DIVIDE:
        return right == 0 ? 0 : left / right;
    case OP_REMAINDER:
        return right == 0 ? 0 : left % right;
    case OP_AND:
        return left & right;
    case OP_OR:
        return left | right;
    default:
        return left ^ right;
    }
}

int32_t operator_apply(Operator op, int32_t left, int32_t right)
{
    return (int32_t)(uint32_t)apply_wide(op, left, right);
}

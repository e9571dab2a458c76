/* The operators, and what they make of two numbers. */
#pragma once

#include <stdint.h>

#include "analyzer/base/slice.h"

/* Longer spellings come first, which is the order to try them in. */
typedef enum {
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_BOTH,
    OP_EITHER,
    OP_LESS,
    OP_GREATER,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_AND,
    OP_OR,
    OP_XOR,
    OPERATOR_COUNT,
} Operator;

typedef struct {
    const char *spelling;
    bool compares;
    bool minds_order;
    bool divides;
} OperatorInfo;

extern const OperatorInfo operators[OPERATOR_COUNT];

/* As in C, but wrapping at 32 bits. Division by zero gives 0. */
int32_t operator_apply(Operator op, int32_t left, int32_t right);

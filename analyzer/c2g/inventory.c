#include "analyzer/c2g/inventory.h"

#include "analyzer/base/words.h"

static const char *const key_colours[INVENTORY_SLOTS] = {"red", "blue", "yellow", "green"};

static const char *const tool_names[LAST_TOOL] = {
    "suction boots", "cleats",          "fire boots",    "flippers",
    "time bomb",     "helmet",          "hiking boots",  "lightning bolt",
    "bowling ball",  "yellow teleport", "railroad sign", "steel foil",
    "secret eye",    "bribe",           "speed boots",   "hook",
};

static unsigned slot_of(int32_t value, int slot)
{
    return (uint32_t)value >> (8 * slot) & 0xFF;
}

int32_t inventory_cut(Variable variable, int32_t value)
{
    if (variable != VAR_KEYS && variable != VAR_TOOLS)
        return value;
    uint32_t cut = 0;
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
        unsigned held = slot_of(value, slot);
        cut |= (variable == VAR_KEYS ? MIN(held, MOST_KEYS) : held % (LAST_TOOL + 1)) << (8 * slot);
    }
    return (int32_t)cut;
}

static void describe_part(Buffer *out, Variable variable, int32_t value, int part)
{
    if (variable == VAR_FLAGS) {
        int32_t bit = (int32_t)(1u << part);
        const char *name = keyword_name(KEYWORD_FLAG, bit);
        if (name != NULL)
            buffer_puts(out, name);
        else
            buffer_printf(out, "unknown flag %u", (unsigned)bit);
        return;
    }
    unsigned held = slot_of(value, part);
    if (variable == VAR_KEYS)
        buffer_printf(out, "%u %s key%s", held, key_colours[part], plural(held));
    else if (held <= LAST_TOOL)
        buffer_puts(out, tool_names[held - 1]);
    else
        buffer_printf(out, "unknown tool %u", held);
}

void inventory_describe(Buffer *out, Variable variable, int32_t value)
{
    if (variable != VAR_KEYS && variable != VAR_TOOLS && variable != VAR_FLAGS)
        return;
    if (value == 0)
        buffer_printf(out, "no %s", variable_name(variable));
    const char *separator = "";
    for (int part = 0; part < (variable == VAR_FLAGS ? 32 : INVENTORY_SLOTS); part++) {
        if ((variable == VAR_FLAGS ? (uint32_t)value >> part & 1 : slot_of(value, part)) == 0)
            continue;
        buffer_puts(out, separator);
        describe_part(out, variable, value, part);
        separator = ", ";
    }
}

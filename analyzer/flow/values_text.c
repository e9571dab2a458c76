#include "analyzer/flow/values_text.h"

#include "analyzer/base/words.h"

enum { PART_LIMIT = 8, SPELLED_OUT = 4 };

typedef struct {
    int32_t low;
    int32_t high;
} Stretch;

typedef VEC(Stretch) Stretches;

static int compare_stretches(const void *a, const void *b)
{
    int32_t first = ((const Stretch *)a)->low;
    int32_t second = ((const Stretch *)b)->low;
    return (first > second) - (first < second);
}

static void add_values(Arena *arena, Stretches *stretches, Values values)
{
    if (values_count(values) > SPELLED_OUT) {
        vec_push(arena, stretches, (Stretch){values.low, values.high});
        return;
    }
    for (; !values_is_empty(values);
         values = values_meet(values, values_between((int64_t)values.low + 1, INT32_MAX)))
        vec_push(arena, stretches, (Stretch){values.low, values.low});
}

/* Joins those that touch, but leaves a pair of neighbours as two numbers. */
static Stretches join_stretches(Arena *arena, Stretches all)
{
    vec_sort(&all, compare_stretches);
    Stretches joined = {0};
    for (size_t i = 0; i < all.count;) {
        Stretch stretch = all.items[i++];
        for (; i < all.count && all.items[i].low <= (int64_t)stretch.high + 1; i++)
            stretch.high = MAX(stretch.high, all.items[i].high);
        if ((int64_t)stretch.high - stretch.low == 1) {
            vec_push(arena, &joined, (Stretch){stretch.low, stretch.low});
            stretch.low++;
        }
        vec_push(arena, &joined, stretch);
    }
    return joined;
}

static void describe_stretch(Buffer *out, Stretch stretch)
{
    if (stretch.low == stretch.high)
        buffer_printf(out, "%d", stretch.low);
    else if (stretch.low == INT32_MIN && stretch.high == INT32_MAX)
        buffer_puts(out, "any number");
    else if (stretch.high == INT32_MAX)
        buffer_printf(out, "%d or more", stretch.low);
    else if (stretch.low == INT32_MIN)
        buffer_printf(out, "%d or less", stretch.high);
    else
        buffer_printf(out, "%d to %d", stretch.low, stretch.high);
}

void values_describe(Buffer *out, ValuesList list)
{
    Arena scratch = {0};
    Stretches stretches = {0};
    vec_each (const Values, values, &list)
        add_values(&scratch, &stretches, *values);
    stretches = join_stretches(&scratch, stretches);
    if (stretches.count > PART_LIMIT) {
        buffer_printf(out, "some numbers from %d to %d", stretches.items[0].low, vec_last(&stretches).high);
    } else {
        for (size_t i = 0; i < stretches.count; i++) {
            buffer_puts(out, list_separator(i, stretches.count, " or "));
            describe_stretch(out, stretches.items[i]);
        }
    }
    arena_free(&scratch);
}

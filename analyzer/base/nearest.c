#include "analyzer/base/nearest.h"

enum { FAR = 4 };

/* The slips between two words, or more than `limit`. The limit is tiny, so trying each slip beats a table. */
static size_t count_slips(Slice a, Slice b, size_t limit)
{
    if (MAX(a.length, b.length) - MIN(a.length, b.length) > limit)
        return FAR;
    size_t same = 0;
    while (same < a.length && same < b.length && ascii_lower(a.data[same]) == ascii_lower(b.data[same]))
        same++;
    a = slice_drop(a, same);
    b = slice_drop(b, same);
    if (a.length == 0 || b.length == 0)
        return a.length + b.length;
    if (limit == 0)
        return FAR;

    size_t changed = count_slips(slice_drop(a, 1), slice_drop(b, 1), limit - 1);
    size_t added = count_slips(slice_drop(a, 1), b, limit - 1);
    size_t dropped = count_slips(a, slice_drop(b, 1), limit - 1);
    bool crossed = a.length > 1 && b.length > 1 && ascii_lower(a.data[0]) == ascii_lower(b.data[1]) &&
                   ascii_lower(a.data[1]) == ascii_lower(b.data[0]);
    size_t swapped = crossed ? count_slips(slice_drop(a, 2), slice_drop(b, 2), limit - 1) : FAR;
    return 1 + MIN(MIN(changed, swapped), MIN(added, dropped));
}

static size_t slips_allowed(size_t length)
{
    return (size_t)(length >= 3) + (length >= 6) + (length >= 15);
}

Nearest nearest_to(Slice word)
{
    return (Nearest){.word = word, .distance = FAR};
}

void nearest_offer(Nearest *nearest, Slice name, const void *item)
{
    size_t limit = MIN(slips_allowed(MAX(nearest->word.length, name.length)), nearest->distance);
    size_t distance = count_slips(nearest->word, name, limit);
    if (distance > limit)
        return;
    if (distance < nearest->distance)
        *nearest = (Nearest){nearest->word, name, item, distance, false};
    else if (!slice_equal(name, nearest->name))
        nearest->tied = true;
}

const char *nearest_name(Slice word, const char *const *names, size_t count)
{
    Nearest nearest = nearest_to(word);
    for (size_t i = 0; i < count; i++)
        nearest_offer(&nearest, slice_of(names[i]), names[i]);
    return nearest.item;
}

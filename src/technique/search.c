#include "technique/search.h"

#include <glib.h>

void *search_scratch(Search *search, ScratchId id, size_t bytes, bool *is_current)
{
    Scratch *scratch = search->scratch;
    if (!scratch->memory[id])
        scratch->memory[id] = g_malloc0(bytes);
    if (is_current)
        *is_current = has_bit(scratch->current, id);
    scratch->current |= bit(id);
    return scratch->memory[id];
}

void scratch_free(Scratch *scratch)
{
    for (int id = 0; id < SCRATCH_COUNT; id++)
        g_free(scratch->memory[id]);
}

int length_surcharge(int nodes)
{
    int tenths = 0;
    for (int limit = 4; nodes > limit; tenths++)
        limit = tenths % 2 ? limit * 4 / 3 : limit * 3 / 2;
    return tenths;
}

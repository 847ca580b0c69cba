#include "step/pattern.h"

static int add_set(CellSet *all, CellSet cells)
{
    int overlap = cells_count(cells_and(*all, cells));
    *all = cells_or(*all, cells);
    return overlap;
}

int pattern_overlap(const Pattern *pattern, const Position *position)
{
    const Geometry *geometry = position->geometry;
    CellSet all = {0};
    int overlap = 0;
    for (int i = 0; pattern->kind == PATTERN_SET_PAIR && i < 2; i++)
        overlap += add_set(&all, group_cells(geometry, pattern->set_pair.sets[i]));
    for (int i = 0; pattern->kind == PATTERN_CHAIN && i < pattern->chain.length; i++) {
        const StrongLink *link = &pattern->chain.links[i];
        if (link->kind != LINK_IN_HOUSE)
            overlap += add_set(&all, link_cells(geometry, *link));
    }
    unsigned options =
        pattern->kind == PATTERN_BLOSSOM ? position->candidates[pattern->blossom.stem] : 0;
    while (options) {
        DigitGroup petal = pattern->blossom.petals[lowest_bit(options)];
        overlap += add_set(&all, group_cells(geometry, petal));
        options &= ~options_of_petal(&pattern->blossom, options, petal);
    }
    return overlap;
}

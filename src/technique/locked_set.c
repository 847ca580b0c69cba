#include "technique/locked_set.h"

typedef struct {
    const uint16_t *masks;
    int order;
    LockedSetVisitor *visit;
    void *context;
} LockedSetSearch;

static bool has_at_most(unsigned mask, int bits)
{
    while (bits-- > 0)
        mask = without_lowest(mask);
    return !mask;
}

static bool extend(const LockedSetSearch *search, unsigned eligible, unsigned members,
                   unsigned covered, int needed)
{
    if (needed == 0)
        return has_at_most(covered, search->order - 1) ||
               search->visit(search->context, members, covered);
    for (; !has_at_most(eligible, needed - 1); eligible = without_lowest(eligible)) {
        int index = lowest_bit(eligible);
        unsigned wider = covered | search->masks[index];
        if (has_at_most(wider, search->order) &&
            !extend(search, without_lowest(eligible), members | bit(index), wider, needed - 1))
            return false;
    }
    return true;
}

bool visit_locked_sets(const uint16_t *masks, unsigned eligible, int order, LockedSetVisitor *visit,
                       void *context)
{
    if (has_at_most(eligible, order - 1))
        return true;
    unsigned small = 0;
    FOR_EACH_BIT (index, eligible)
        small |= (unsigned)(!has_at_most(masks[index], 1) & has_at_most(masks[index], order))
                 << index;
    const LockedSetSearch search = {masks, order, visit, context};
    return extend(&search, small, 0, 0, order);
}

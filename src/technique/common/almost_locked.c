#include "technique/common/almost_locked.h"

#include <glib.h>

// Houses of a large grid have too many subsets to go further.
enum {
    MAX_SET_CELLS_BEYOND_NINE = 5
};

typedef struct {
    int built_size;
    int count_up_to[MAX_SET_CELLS + 1];
    int part_count;
    int found_count[MAX_SET_CELLS + 1];
    DigitGroup found[MAX_SET_CELLS + 1][MAX_SETS];
    AlmostLockedSet sets[MAX_SETS];
    SetDigit parts[MAX_SETS * (MAX_SET_CELLS + 1)];
} SetStore;

typedef struct {
    SetStore *store;
    int house, most_cells;
    DigitSet candidates[MAX_SIZE];
} HouseSearch;

static void collect(HouseSearch *search, unsigned eligible, unsigned places, unsigned digits,
                    int size)
{
    SetStore *store = search->store;
    for (; eligible; eligible = without_lowest(eligible)) {
        int place = lowest_bit(eligible);
        unsigned wider = digits | search->candidates[place];
        int digit_count = count_bits(wider);
        if (digit_count > search->most_cells + 1)
            continue;
        // Writing it in any case, and counting it only if it fits, saves an unpredictable branch.
        if (size > store->built_size && store->found_count[size] < MAX_SETS) {
            store->found[size][store->found_count[size]] = (DigitGroup){
                (uint8_t)search->house, (PlaceSet)(places | bit(place)), (DigitSet)wider};
            store->found_count[size] += digit_count == size + 1;
        }
        if (size < search->most_cells)
            collect(search, without_lowest(eligible), places | bit(place), wider, size + 1);
    }
}

static void collect_in_house(SetStore *store, const Position *position, int house, int most_cells)
{
    HouseSearch search = {.store = store, .house = house, .most_cells = most_cells};
    unsigned eligible = 0;
    FOR_EACH_BIT (place, position->vacant[house]) {
        search.candidates[place] = position->candidates[position->geometry->cell_at[house][place]];
        eligible |= without_lowest(search.candidates[place]) ? bit(place) : 0;
    }
    collect(&search, eligible, 0, 0, 1);
}

static void add_set(SetStore *store, const Position *position, DigitGroup group, int size)
{
    const Geometry *geometry = position->geometry;
    CellSet cells = cells_at(geometry, group.house, group.places);
    if (store->count_up_to[size] == MAX_SETS ||
        (house_kind(geometry, group.house) != ROW && common_house(geometry, cells) != group.house))
        return;
    AlmostLockedSet *set = &store->sets[store->count_up_to[size]++];
    *set = (AlmostLockedSet){group, 0, size, cells, &store->parts[store->part_count]};
    FOR_EACH_BIT (digit, group.digits) {
        const CellSet seers = cells_seeing(geometry, position->holders[digit], group.house,
                                           position->places[group.house][digit] & group.places);
        store->parts[store->part_count++] =
            (SetDigit){cells_and(cells, position->holders[digit]), seers};
        set->exposed |= (unsigned)cells_any(seers) << digit;
    }
}

static void build_up_to(SetStore *store, const Position *position, int most_cells)
{
    for (int size = store->built_size + 1; size <= most_cells; size++)
        store->found_count[size] = 0;
    for (int house = 0; house < position->geometry->house_count; house++)
        collect_in_house(store, position, house, most_cells);
    for (int size = store->built_size + 1; size <= most_cells; size++) {
        store->count_up_to[size] = store->count_up_to[size - 1];
        for (int i = 0; i < store->found_count[size]; i++)
            add_set(store, position, store->found[size][i], size);
    }
    store->built_size = most_cells;
}

SetList almost_locked_sets(Search *search, int most_cells)
{
    bool is_current = false;
    SetStore *store =
        search_scratch(search, SCRATCH_ALMOST_LOCKED_SETS, sizeof *store, &is_current);
    if (!is_current)
        store->built_size = store->part_count = 0;
    most_cells = MIN(most_cells, search->position->geometry->size > 9 ? MAX_SET_CELLS_BEYOND_NINE
                                                                      : MAX_SET_CELLS);
    if (most_cells > store->built_size)
        build_up_to(store, search->position, most_cells);
    return (SetList){store->count_up_to[most_cells], store->sets};
}

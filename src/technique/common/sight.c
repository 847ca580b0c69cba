#include "technique/common/sight.h"

static void list_unseen(PlaceSet *unseen, const Geometry *geometry, int cell)
{
    const uint8_t *houses = geometry->house_of[cell];
    for (int first = 0; first < geometry->house_count; first += LANE_COUNT) {
        Lanes seen = {0};
        FOR_EACH_SLOT (slot, geometry, cell)
            seen = lanes_union(seen, lanes_load(&geometry->covered[houses[slot]][first]));
        lanes_store(&unseen[first], (Lanes){~seen.low, ~seen.high});
    }
    FOR_EACH_SLOT (slot, geometry, cell)
        unseen[houses[slot]] = bit_table[geometry->place_in[cell][slot]];
}

const Sight *search_sight(Search *search)
{
    const Geometry *geometry = search->position->geometry;
    Sight *sight = search_scratch(search, SCRATCH_SIGHT, sizeof *sight, NULL);
    for (int cell = 0; sight->geometry != geometry->serial && cell < geometry->cell_count; cell++)
        list_unseen(sight->unseen[cell], geometry, cell);
    sight->geometry = geometry->serial;
    return sight;
}

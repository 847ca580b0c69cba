// What each cell sees of each house, laid out so that many houses can be asked at once. It is not
// part of the geometry, since every jigsaw would pay for it, and easy ones never need it.
#ifndef NUMPRE_TECHNIQUE_COMMON_SIGHT_H
#define NUMPRE_TECHNIQUE_COMMON_SIGHT_H

#include "board/lanes.h"
#include "technique/search.h"

typedef struct {
    uint64_t geometry; // its serial
    PlaceSet unseen[MAX_CELLS][HOUSE_LANES];
} Sight;

const Sight *search_sight(Search *search);

// Of some places in each house from `first` on, those that are not peers of the cell.
static inline Lanes places_unseen(const Sight *sight, int cell, int first, const PlaceSet *places)
{
    return lanes_common(lanes_load(places), lanes_load(&sight->unseen[cell][first]));
}

#endif

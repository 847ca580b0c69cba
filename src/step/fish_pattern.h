// Fish of every kind, from an X-Wing to a finned mutant.
#ifndef NUMPRE_STEP_FISH_PATTERN_H
#define NUMPRE_STEP_FISH_PATTERN_H

#include "board/geometry.h"

enum {
    MAX_FISH = 4
};

// The digit's places in the base houses all lie in the cover houses, but for the fins. A place
// that two base houses share counts as a fin wherever it lies.
typedef struct {
    int digit, size;
    int base[MAX_FISH], cover[MAX_FISH]; // each in rising order
    CellSet fins;
} Fish;

// The cells that lie in at least one of some houses, and in at least two.
typedef struct {
    CellSet once, twice;
} Spread;

static inline Spread spread_of(const Geometry *geometry, const int *houses, int count)
{
    Spread spread = {0};
    for (int i = 0; i < count; i++) {
        CellSet cells = geometry->house_cells[houses[i]];
        spread.twice = cells_or(spread.twice, cells_and(spread.once, cells));
        spread.once = cells_or(spread.once, cells);
    }
    return spread;
}

#endif

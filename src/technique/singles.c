// A truth with one way left to meet it.
#include "technique/finders.h"
#include "technique/table.h"

static bool offer_single(Search *search, TechniqueId technique, int rating, Truth truth)
{
    const Position *position = search->position;
    Candidate only =
        truth_candidate(position->geometry, truth, lowest_bit(truth_options(position, truth)));
    Step step;
    step_begin(&step, technique, rating);
    step.truths[step.truth_count++] = truth;
    step.placements[step.placement_count++] = only;
    return offer(search, &step);
}

// Blocks come first: they are the easiest houses to take in at a glance.
static int house_in_reading_order(const Geometry *geometry, int turn)
{
    return turn < geometry->size ? house_id(geometry, BLOCK, turn) : turn - geometry->size;
}

void find_full_houses(Search *search, TechniqueId technique)
{
    const Position *position = search->position;
    for (uint64_t houses = position->nearly_full; houses;) {
        int house = 63 - __builtin_clzll(houses);
        houses ^= (uint64_t)1 << house;
        int digit = lowest_bit(position->missing[house]);
        if (is_one_bit(position->places[house][digit]) &&
            !offer_single(search, technique, techniques[technique].rating,
                          house_truth(house, digit)))
            return;
    }
}

// Free of branches, so that the compiler tests all of a house's digits in a few vector steps.
static unsigned digits_with_one_place(const PlaceSet places[MAX_SIZE])
{
    DigitSet digits = 0;
#pragma GCC unroll 1
    for (int digit = 0; digit < MAX_SIZE; digit++) {
        PlaceSet others = places[digit] & (PlaceSet)(places[digit] - 1);
        digits |= bit_table[digit] & (DigitSet) - ((places[digit] != 0) & (others == 0));
    }
    return digits;
}

void find_hidden_singles(Search *search, TechniqueId technique)
{
    const Position *position = search->position;
    const Geometry *geometry = position->geometry;
    for (int turn = 0; turn < geometry->house_count; turn++) {
        int house = house_in_reading_order(geometry, turn);
        int rating =
            turn < geometry->size ? techniques[technique].rating : techniques[technique].top_rating;
        FOR_EACH_BIT (digit, digits_with_one_place(position->places[house])) {
            if (!offer_single(search, technique, rating, house_truth(house, digit)))
                return;
        }
    }
}

void find_naked_singles(Search *search, TechniqueId technique)
{
    const Position *position = search->position;
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        if (is_one_bit(position->candidates[cell]) &&
            !offer_single(search, technique, techniques[technique].rating, cell_truth(cell)))
            return;
    }
}

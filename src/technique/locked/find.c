// Locked Candidates. If a house can hold a digit only where it crosses another, that is the
// other house's one copy of the digit too.
#include "board/lanes.h"
#include "step/opening.h"
#include "technique/locked/parts.h"

// Sudoku Explainer's "direct" form leaves a hidden single in a house like the confining one.
static bool is_direct(const Step *step, const Position *position, HouseKind kind)
{
    for (int i = 0; i < step->elimination_count; i++) {
        int cell = candidate_cell(step->eliminations[i]);
        if (step_opens_house(step, position, position->geometry->house_of[cell][kind]))
            return true;
    }
    return false;
}

static bool offer_lock(Search *search, TechniqueId technique, Crossing crossing, int confining,
                       int digit)
{
    const Position *position = search->position;
    const Geometry *geometry = position->geometry;
    int cleared = crossing.first + crossing.second - confining;

    Step step;
    step_begin(&step, technique, PATTERN_INTERSECTION, techniques[technique]->rating);
    step.pattern.intersection = (Intersection){crossing.first, crossing.second, digit};
    step_cite(&step, house_truth(confining, digit));
    step_eliminate_from(
        &step, position,
        cells_minus(geometry->house_cells[cleared], geometry->house_cells[confining]), digit);
    if (is_direct(&step, position, MIN(house_kind(geometry, confining), BLOCK)))
        step.rating = techniques[technique]->direct_rating;
    return offer(search, &step);
}

// The digits that a house has no place for outside some of its cells.
static unsigned confined_digits(const Position *position, int house, unsigned places)
{
    return lanes_empty(lanes_and(lanes_load(position->places[house]), ~places));
}

// The crossings, with the digits that just one of their houses confines to them. Pointing and
// claiming share the list.
typedef struct {
    int count;
    struct {
        Crossing crossing;
        DigitSet digits, by_first;
    } at[MAX_CROSSINGS];
} Locks;

static void list_locks(Locks *locks, const Position *position)
{
    const Geometry *geometry = position->geometry;
    int count = 0;
    for (int i = 0; i < geometry->crossing_count; i++) {
        const Crossing crossing = geometry->crossings[i];
        const unsigned in_first = confined_digits(position, crossing.first, crossing.in_first);
        const unsigned in_second = confined_digits(position, crossing.second, crossing.in_second);
        const unsigned digits = (in_first ^ in_second) & position->missing[crossing.first] &
                                position->missing[crossing.second];
        locks->at[count].crossing = crossing;
        locks->at[count].digits = (DigitSet)digits;
        locks->at[count].by_first = (DigitSet)in_first;
        count += digits != 0;
    }
    locks->count = count;
}

// A line claims, and any other house points.
void find_locked_candidates(Search *search, TechniqueId technique)
{
    const Position *position = search->position;
    const Geometry *geometry = position->geometry;
    bool is_current = false;
    Locks *locks = search_scratch(search, SCRATCH_LOCKS, sizeof *locks, &is_current);
    if (!is_current)
        list_locks(locks, position);
    for (int i = 0; i < locks->count; i++) {
        const Crossing crossing = locks->at[i].crossing;
        FOR_EACH_BIT (digit, locks->at[i].digits) {
            int confining =
                has_bit(locks->at[i].by_first, digit) ? crossing.first : crossing.second;
            // With one place left the digit is a hidden single, and is told as one.
            if (is_line(geometry, confining) == (technique == CLAIMING) &&
                without_lowest(position->places[confining][digit]) &&
                !offer_lock(search, technique, crossing, confining, digit))
                return;
        }
    }
}

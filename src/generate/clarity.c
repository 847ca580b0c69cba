#include "generate/clarity.h"

#include "step/opening.h"
#include "technique/table.h"

#include <glib.h>
#include <stdlib.h>

// Locked Candidates can be used without pencil marks, if no earlier step touched the digit and
// the step leaves it one place in some house.
static int clutter_on_paper(const Step *step, const Position *position, const Puzzle *marked)
{
    const int digit = step->pattern.intersection.digit;
    Position after = *position;
    step_apply(step, &after);
    bool is_marked = false;
    bool pays_off = false;
    for (int cell = 0; cell < position->geometry->cell_count; cell++)
        is_marked |= has_bit(marked->erased[cell], digit);
    for (int house = 0; house < position->geometry->house_count; house++)
        pays_off |= is_one_bit(after.places[house][digit]);
    return 10 * is_marked + 6 * !pays_off;
}

// How often a cell serves a second time, which no diagram can show plainly.
static int overlap_of(const Step *step, const Position *position)
{
    const Geometry *geometry = position->geometry;
    CellSet all = {0};
    int total = 0;
    if (step->technique == DEATH_BLOSSOM) {
        const Blossom *blossom = &step->pattern.blossom;
        FOR_EACH_BIT (digit, position->candidates[blossom->stem]) {
            all = cells_or(all, group_cells(geometry, blossom->petals[digit]));
            total += count_bits(blossom->petals[digit].places);
        }
    } else if (step->technique == ALS_XY_WING || step->technique == ALS_CHAIN) {
        for (int i = 0; i < step->pattern.chain.length; i++) {
            const StrongLink *link = &step->pattern.chain.links[i];
            all = cells_or(all, cells_at(geometry, link->house, link->places));
            total += count_bits(link->places);
        }
    }
    return total - cells_count(all);
}

// A learner spots a step best if it is small, stands in a fairly full grid that shows little
// earlier crossing out, and leads somewhere.
int clutter_of(const Step *step, const Position *position)
{
    Puzzle marked;
    Opening openings[MAX_OPENINGS];
    position_to_puzzle(position, &marked);
    int clutter = abs(position->open_count - position->geometry->cell_count * 3 / 8);
    for (int cell = 0; cell < position->geometry->cell_count; cell++)
        clutter += 2 * count_bits(marked.erased[cell]);
    for (int i = 0; i < step->truth_count; i++)
        clutter += 4 + count_bits(truth_options(position, step->truths[i]));
    if (!step->placement_count && !step_openings(step, position, openings))
        clutter += 8;
    if (techniques[step->technique].family == FAMILY_LOCKED)
        clutter += clutter_on_paper(step, position, &marked);
    if (techniques[step->technique].family == FAMILY_FISH)
        clutter += 8 * cells_count(step->pattern.fish.fins);
    clutter += 25 * overlap_of(step, position);
    return MIN(clutter - MIN(step->elimination_count, 3) * 2 + 6, WORST_CLUTTER - 1);
}

bool has_its_turn(const Step *step, const Geometry *geometry, uint64_t turn)
{
    const bool is_odd = turn % 2;
    // Smaller grids lack room for some of the forms.
    if (geometry->size < 9)
        return true;
    switch (step->technique) {
    case HIDDEN_SINGLE:
        return is_odd == (house_kind(geometry, truth_house(step->truths[0])) != BLOCK);
    case POINTING:
    case CLAIMING:
        return is_odd == (house_kind(geometry, step->pattern.intersection.line) == COLUMN);
    case NAKED_PAIR:
    case HIDDEN_PAIR:
        return is_odd == (house_kind(geometry, step->pattern.subset.house) == BLOCK);
    case X_WING:
    case SWORDFISH:
        return is_odd == (house_kind(geometry, step->pattern.fish.base[0]) == COLUMN);
    case UNIQUE_RECTANGLE:
        return step->pattern.uniqueness.escape == ESCAPE_ONE_CORNER + turn % ESCAPE_LOCKED_LINES;
    case SIMPLE_COLORING:
        return is_odd == (step->pattern.coloring.kind == COLORS_CLASH);
    case MULTI_COLORING:
        // With two links it is a turbot fish by another name.
        return step->truth_count > 2;
    case AIC:
        return (turn % 4 == 3) == step->pattern.chain.is_loop;
    default:
        return true;
    }
}

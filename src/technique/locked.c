// Locked Candidates. If a house can hold a digit only where it crosses another, that is the
// other house's one copy of the digit too.
#include "step/opening.h"
#include "technique/finders.h"
#include "technique/table.h"

enum {
    DIRECT_POINTING_RATING = 17,
    DIRECT_CLAIMING_RATING = 19
};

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

static bool offer_lock(Search *search, TechniqueId technique, Crossing crossing, int digit)
{
    const Position *position = search->position;
    const Geometry *geometry = position->geometry;
    bool pointing = technique == POINTING;
    int confining = pointing ? crossing.block : crossing.line;
    int cleared = pointing ? crossing.line : crossing.block;
    Step step;
    step_begin(&step, technique, techniques[technique].rating);
    step.pattern.intersection = (Intersection){crossing.line, crossing.block, digit};
    step_cite(&step, house_truth(confining, digit));
    step_eliminate_from(
        &step, position,
        cells_minus(geometry->house_cells[cleared], geometry->house_cells[confining]), digit);
    if (is_direct(&step, position, house_kind(geometry, confining)))
        step.rating = pointing ? DIRECT_POINTING_RATING : DIRECT_CLAIMING_RATING;
    return offer(search, &step);
}

// Searches the crossings of all rows, or of all columns: these cut each house into pieces.
static bool search_crossings(Search *search, TechniqueId technique, const Crossing *crossings,
                             int count)
{
    const Position *position = search->position;
    DigitSet inside[MAX_CROSSINGS];
    DigitSet in_one_piece[MAX_HOUSES] = {0};
    DigitSet in_two_pieces[MAX_HOUSES] = {0};
    for (int i = 0; i < count; i++) {
        Crossing crossing = crossings[i];
        unsigned once = 0;
        unsigned twice = 0;
        FOR_EACH_BIT (place, crossing.in_line) {
            unsigned digits =
                position->candidates[position->geometry->cell_at[crossing.line][place]];
            twice |= once & digits;
            once |= digits;
        }
        // With one place left the digit is a hidden single, and is told as one.
        inside[i] = (DigitSet)twice;
        in_two_pieces[crossing.line] |= in_one_piece[crossing.line] & once;
        in_one_piece[crossing.line] |= once;
        in_two_pieces[crossing.block] |= in_one_piece[crossing.block] & once;
        in_one_piece[crossing.block] |= once;
    }
    for (int i = 0; i < count; i++) {
        unsigned in_line = in_two_pieces[crossings[i].line];
        unsigned in_block = in_two_pieces[crossings[i].block];
        FOR_EACH_BIT (digit, inside[i] & (technique == POINTING ? in_line & ~in_block
                                                                : in_block & ~in_line)) {
            if (!offer_lock(search, technique, crossings[i], digit))
                return false;
        }
    }
    return true;
}

void find_locked_candidates(Search *search, TechniqueId technique)
{
    const Geometry *geometry = search->position->geometry;
    int of_rows = geometry->size * geometry->box_rows;
    if (search_crossings(search, technique, geometry->crossings, of_rows))
        search_crossings(search, technique, geometry->crossings + of_rows,
                         geometry->crossing_count - of_rows);
}

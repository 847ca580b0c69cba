// What to scan for.
#include "tutor/game/clues.h"

#include "technique/technique.h"
#include "tutor/tools/views.h"

CellSet cells_argued_from(const Step *step, const Position *position)
{
    CellSet cells = step_deadly_cells(step);
    for (int i = 0; i < step->truth_count; i++)
        cells = cells_or(cells, truth_cells(position, step->truths[i]));
    return cells;
}

// A step's truths, summed up.
typedef struct {
    CellSet cells;
    HouseSet houses;
    DigitSet house_digits, deadly_digits;
    int most_candidates, most_places;
    int larger_cells; // those with more than two candidates
} Makeup;

static Makeup makeup_of(const Step *step, const Position *position)
{
    Makeup makeup = {step_cited_cells(step), .houses = step_houses(step, NO_DIGIT)};
    for (int i = 0; i < step->truth_count; i++) {
        Truth truth = step->truths[i];
        int options = count_bits(truth_options(position, truth));
        if (is_cell_truth(truth)) {
            makeup.most_candidates = MAX(makeup.most_candidates, options);
            makeup.larger_cells += options > 2;
        } else {
            makeup.house_digits |= bit(truth_digit(truth));
            makeup.most_places = MAX(makeup.most_places, options);
        }
    }
    for (int i = 0; i < step->deadly_count; i++)
        makeup.deadly_digits |= step->deadly[i].digits;
    return makeup;
}

// The one house that holds all the truths, or NO_HOUSE.
static int house_of_truths(const Step *step, const Geometry *geometry, Makeup makeup)
{
    if (step->deadly_count || step_is_net(step))
        return NO_HOUSE;
    if (step->pattern.kind == PATTERN_SUBSET)
        return step->pattern.subset.house;
    if (!makeup.houses && step->truth_count == 1)
        return geometry->house_of[cells_first(makeup.cells)][BLOCK];
    bool is_one_house = count_bits(makeup.houses) == 1 && !cells_any(makeup.cells);
    return is_one_house ? __builtin_ctzll(makeup.houses) : NO_HOUSE;
}

static Whereabouts of_digits(Scan scan, const Position *position, DigitSet digits)
{
    Whereabouts where = {scan, NO_HOUSE, is_one_bit(digits) ? lowest_bit(digits) : NO_DIGIT,
                         .digits = digits};
    FOR_EACH_BIT (digit, digits)
        where.cells = cells_or(where.cells, position->holders[digit]);
    return where;
}

static CellSet cells_with_at_most(const Position *position, int most, DigitSet among)
{
    CellSet cells = {0};
    FOR_EACH_CELL (cell, position->geometry->all_cells) {
        DigitSet candidates = position->candidates[cell];
        if (candidates && count_bits(candidates) <= most && !(candidates & ~among))
            cells_add(&cells, cell);
    }
    return cells;
}

// One larger cell among them is found from the others.
static bool rests_on_bivalue_cells(Makeup makeup)
{
    return makeup.larger_cells <= 1 && cells_count(makeup.cells) > 2 * makeup.larger_cells;
}

Whereabouts step_whereabouts(const Step *step, const Position *position)
{
    const Geometry *geometry = position->geometry;
    Makeup makeup = makeup_of(step, position);
    Whereabouts where = {SCAN_HOUSE, house_of_truths(step, geometry, makeup), NO_DIGIT,
                         .digits = geometry->all_digits};
    if (where.house != NO_HOUSE) {
        where.cells = geometry->house_cells[where.house];
    } else if (step_is_net(step)) {
        where.scan = SCAN_ONE_CELL;
        where.cells = cells_of(candidate_cell(step->pattern.net.lines[0].candidate));
    } else if (is_two_bits(makeup.deadly_digits)) {
        where = of_digits(SCAN_SWAPS, position, makeup.deadly_digits);
    } else if (step->deadly_count) {
        where = of_digits(SCAN_COUNTS, position, geometry->all_digits);
    } else if (!cells_any(makeup.cells)) {
        where = of_digits(SCAN_DIGITS, position, makeup.house_digits);
    } else {
        where.scan = SCAN_SMALL_CELLS;
        where.cells = rests_on_bivalue_cells(makeup)
                          ? position_bivalue_cells(position)
                          : cells_with_at_most(position, makeup.most_candidates,
                                               position_digits_in(position, makeup.cells));
    }
    return where;
}

static void tell_house(Teller *teller, const Step *step, int house)
{
    // The tint that the house will have in the whole step.
    Role tint = step->technique == POINTING ? ROLE_SECOND : ROLE_FIRST;
    present_house(teller, "house", house, tint);
    if (step->placement_count)
        say(teller, _("Look at {house}: one of its cells can be filled in."));
    else if (is_cell_truth(step->truths[0]))
        say(teller, _("Look at {house}, and compare the candidates of its cells."));
    else
        say(teller, _("Look at {house}, and ask where each of its missing digits can go."));
}

static void tell_digits(Teller *teller, Whereabouts where, Makeup makeup)
{
    name_digits(teller, "digit", where.digits, JOIN_AND);
    if (where.digit != NO_DIGIT && makeup.most_places == 2) {
        show_strong_links(teller, where.digit);
        say(teller, _("Look at the houses that have just two places for {digit}, and at how "
                      "those places see each other."));
        return;
    }
    show_digits(teller, where.cells, where.digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("where {digit} can go"));
    say(teller, where.scan == SCAN_SWAPS
                    ? _("Look at {digit} together, for cells in which the two could change places.")
                    : _("Look at where {digit} can still go, across the whole grid."));
}

static void tell_small_cells(Teller *teller, Whereabouts where, Makeup makeup)
{
    if (rests_on_bivalue_cells(makeup)) {
        show_bivalue_cells(teller, ROLE_FOURTH);
        say(teller, _("Look at the cells with two candidates, and at the digits that they share."));
    } else {
        show_cells(teller, where.cells, ROLE_FOURTH, 0);
        show_legend(teller, ROLE_FOURTH, _("look here"));
        DigitSet digits = position_digits_in(teller->position, makeup.cells);
        name_digits(teller, "digits", digits, JOIN_AND);
        say(teller, digits == teller->geometry->all_digits
                        ? _("Look at the cells with few candidates.")
                        : _("Look at the cells with few candidates, all among {digits}."));
    }
    name_digits(teller, "digits", makeup.house_digits, JOIN_OR);
    if (makeup.houses)
        say(teller, _("Look too for a house with few places for {digits}."));
}

void tell_where_to_look(Teller *teller, const Step *step)
{
    Whereabouts where = step_whereabouts(step, teller->position);
    Makeup makeup = makeup_of(step, teller->position);
    switch (where.scan) {
    case SCAN_HOUSE:
        tell_house(teller, step, where.house);
        break;
    case SCAN_DIGITS:
    case SCAN_SWAPS:
        tell_digits(teller, where, makeup);
        break;
    case SCAN_SMALL_CELLS:
        tell_small_cells(teller, where, makeup);
        break;
    case SCAN_COUNTS:
        show_bivalue_cells(teller, ROLE_FOURTH);
        say(teller, _("Look at how many candidates each open cell has."));
        break;
    case SCAN_ONE_CELL:
        name_cells(teller, "cells", where.cells, JOIN_AND, ROLE_FIRST);
        show_cells(teller, where.cells, ROLE_FIRST, '?');
        show_legend(teller, ROLE_FIRST, _("look here"));
        say(teller, _("Look at {cells}, and follow what each of its candidates would force."));
    }
}

bool show_blocker(Teller *teller, const Position *position, Candidate candidate)
{
    int digit = candidate_digit(candidate);
    FOR_EACH_HOUSE (house, position->geometry->houses_at[candidate_cell(candidate)]) {
        int blocker = position_find_value(position, house, digit);
        if (blocker == NO_CELL)
            continue;
        name_house(teller, "house", house, ROLE_FIRST);
        name_cell(teller, "blocker", blocker, ROLE_REASON);
        show_house(teller, house, ROLE_FIRST);
        show_candidate(teller, candidate_of(blocker, digit), ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("already taken"));
        return true;
    }
    return false;
}

#include "technique/singles/blockers.h"
#include "technique/singles/parts.h"

void tell_full_house(Teller *teller)
{
    name_candidate(teller, teller->step->placements[0], ROLE_PLACED);
    begin_beat(teller);
    present_house(teller, "house", truth_house(teller->step->truths[0]), ROLE_FIRST);
    say(teller, _("{house} has one empty cell left, and lacks only a {digit}."));
    conclude(teller, _("So {cell} is {digit}."));
}

// The house that already has the digit and takes in most of the cells.
static int widest_blocking_house(const Position *position, CellSet cells, int digit)
{
    int best = NO_HOUSE;
    int best_count = 0;
    for (int house = 0; house < position->geometry->house_count; house++) {
        int count = cells_count(cells_and(cells, position->geometry->house_cells[house]));
        if (!has_bit(position->missing[house], digit) && count > best_count) {
            best = house;
            best_count = count;
        }
    }
    return best;
}

// Draws the lines of cross-hatching over the cells, and returns their houses. `cells` is left with
// those that no placed digit rules out.
static HouseSet show_hatching(Teller *teller, int own_house, CellSet *cells, int digit)
{
    HouseSet houses = 0;
    for (int house; (house = widest_blocking_house(teller->position, *cells, digit)) != NO_HOUSE;) {
        houses |= house_bit(house);
        show_house(teller, house, ROLE_SECOND);
        show_candidate(teller,
                       candidate_of(position_find_value(teller->position, house, digit), digit),
                       ROLE_REASON);
        *cells = cells_minus(*cells, teller->geometry->house_cells[house]);
    }
    if (houses) {
        show_legend(teller, ROLE_SECOND, _("already has a {digit}"));
        show_legend(teller, ROLE_REASON, _("the reason"));
        show_house(teller, own_house, ROLE_FIRST);
    }
    return houses;
}

CellSet tell_blockers(Teller *teller, int own_house, CellSet cells, int digit)
{
    const Geometry *geometry = teller->geometry;
    for (int house = widest_blocking_house(teller->position, cells, digit); house != NO_HOUSE;
         house = widest_blocking_house(teller->position, cells, digit)) {
        int blocker = position_find_value(teller->position, house, digit);
        CellSet blocked = cells_and(cells, geometry->house_cells[house]);
        show_house(teller, house, ROLE_SECOND);
        show_house(teller, own_house, ROLE_FIRST);
        show_candidate(teller, candidate_of(blocker, digit), ROLE_REASON);
        name_house(teller, "other", house, ROLE_SECOND);
        name_cell(teller, "blocker", blocker, ROLE_REASON);
        name_cells(teller, "blocked", blocked, JOIN_AND, ROLE_PLAIN);
        say(teller, _("{other} already has a {digit}, in {blocker}, which rules out {blocked}."));
        cells = cells_minus(cells, blocked);
    }
    return cells;
}

void tell_hidden_single(Teller *teller)
{
    const Candidate placed = teller->step->placements[0];
    name_candidate(teller, placed, ROLE_PLACED);
    int digit = candidate_digit(placed);
    begin_beat(teller);
    const int house = truth_house(teller->step->truths[0]);
    present_house(teller, "house", house, ROLE_FIRST);
    say(teller, _("{house} needs a {digit}."));

    CellSet others = cells_at(teller->geometry, house, teller->position->vacant[house]);
    cells_remove(&others, candidate_cell(placed));
    if (cells_any(others)) {
        begin_beat(teller);
        CellSet erased = others;
        const HouseSet hatching = show_hatching(teller, house, &erased, digit);
        name_house_set(teller, "hatching", hatching, ROLE_SECOND);
        name_cells(teller, "erased", erased, JOIN_AND, ROLE_PLAIN);
        if (cells_any(erased))
            say(teller, _("Earlier, {digit} was ruled out of {erased}."));
        if (hatching)
            say(teller,
                PLURAL("The {digit} in {hatching} leaves it only {cell}.",
                       "The {digit}s in {hatching} leave it only {cell}.", count_bits(hatching)));
        else
            say(teller, _("That leaves it only {cell}."));
        FOR_EACH_CELL (cell, others)
            show_candidate(teller, candidate_of(cell, digit), ROLE_BLOCKED);
        show_legend(teller, ROLE_BLOCKED, _("no {digit} here"));
    }

    conclude(teller, _("So {cell} is {digit}."));
}

unsigned tell_digits_seen(Teller *teller, int cell, unsigned digits)
{
    FOR_EACH_HOUSE (house, teller->geometry->houses_at[cell]) {
        unsigned seen = digits & ~teller->position->missing[house];
        if (!seen)
            continue;
        show_house(teller, house, ROLE_SECOND);
        FOR_EACH_BIT (digit, seen)
            show_candidate(teller,
                           candidate_of(position_find_value(teller->position, house, digit), digit),
                           ROLE_REASON);
        name_house(teller, "house", house, ROLE_SECOND);
        name_digits(teller, "seen", seen, JOIN_AND);
        say(teller, _("{house} already has {seen}."));
        digits &= ~seen;
    }
    return digits;
}

void tell_naked_single(Teller *teller)
{
    const Candidate placed = teller->step->placements[0];
    name_candidate(teller, placed, ROLE_PLACED);
    int cell = candidate_cell(placed);
    begin_beat(teller);
    show_cells(teller, cells_of(cell), ROLE_OVERLAP, 0);
    show_legend(teller, ROLE_OVERLAP, "{cell}");
    say(teller, _("See what {cell} can be."));

    begin_beat(teller);
    unsigned others = teller->geometry->all_digits & ~bit(candidate_digit(placed));
    unsigned erased = tell_digits_seen(teller, cell, others);
    show_cells(teller, cells_of(cell), ROLE_OVERLAP, 0);
    if (erased != others) {
        show_legend(teller, ROLE_SECOND, _("the cell's houses"));
        show_legend(teller, ROLE_REASON, _("already taken"));
    }
    name_digits(teller, "erased", erased, JOIN_AND);
    if (erased)
        say(teller, PLURAL("Earlier, {erased} was ruled out of this cell.",
                           "Earlier, {erased} were ruled out of this cell.", count_bits(erased)));

    conclude(teller, _("Only {digit} is left, so {cell} is {digit}."));
}

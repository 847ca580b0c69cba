#include "technique/locked/parts.h"

// Without pencil marks, the reader has to see why the other cells of the house are out.
static void tell_cross_hatching(Teller *teller, int house, int digit)
{
    const Position *position = teller->position;
    const Geometry *geometry = teller->geometry;
    CellSet others =
        cells_at(geometry, house, position->vacant[house] & ~position->places[house][digit]);
    FOR_EACH_CELL (cell, others)
        show_candidate(teller, candidate_of(cell, digit), ROLE_BLOCKED);
    CellSet blockers = {0};
    while (cells_any(others)) {
        int best = NO_CELL;
        int most = 0;
        FOR_EACH_CELL (cell, geometry->all_cells) {
            const int seen = position->values[cell] == digit
                                 ? cells_count(cells_and(others, geometry->peers[cell]))
                                 : 0;
            best = seen > most ? cell : best;
            most = MAX(most, seen);
        }
        if (best == NO_CELL)
            break;
        cells_add(&blockers, best);
        others = cells_minus(others, geometry->peers[best]);
    }
    name_cells(teller, "blockers", blockers, JOIN_AND, ROLE_FIN);
    show_digit(teller, blockers, digit, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("already taken"));
    show_legend(teller, ROLE_BLOCKED, _("no {digit} here"));
    if (cells_any(blockers) && !cells_any(others))
        say(teller, PLURAL("The {digit} in {blockers} rules out the rest.",
                           "The {digit}s in {blockers} rule out the rest.", cells_count(blockers)));
}

void tell_locked_candidates(Teller *teller)
{
    const Geometry *geometry = teller->geometry;
    const Intersection lock = teller->step->pattern.intersection;
    const int confining = truth_house(teller->step->truths[0]);
    const int cleared = lock.first + lock.second - confining;
    const Role confining_tint = confining == lock.first ? ROLE_FIRST : ROLE_SECOND;
    const Role cleared_tint = cleared == lock.first ? ROLE_FIRST : ROLE_SECOND;
    const CellSet common =
        cells_and(geometry->house_cells[lock.first], geometry->house_cells[lock.second]);
    const CellSet homes = position_homes(teller->position, confining, lock.digit);

    name_digit(teller, "digit", lock.digit);
    name_words(teller, "intersection", _("intersection"), ROLE_OVERLAP);
    name_cells(teller, "homes", homes, JOIN_AND, ROLE_REASON);
    name_cells(teller, "victims", step_victims(teller->step, lock.digit), JOIN_AND,
               ROLE_ELIMINATED);

    begin_beat(teller);
    present_house(teller, "confining", confining, confining_tint);
    show_digit(teller, homes, lock.digit, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
    say(teller, _("{confining} needs a {digit}, and only {homes} can take it."));
    if (!has_bit(teller->explanation->drawn_candidates, lock.digit))
        tell_cross_hatching(teller, confining, lock.digit);

    begin_beat(teller);
    present_house(teller, "cleared", cleared, cleared_tint);
    show_cells(teller, common, ROLE_OVERLAP, 0);
    show_legend(teller, ROLE_OVERLAP, "{intersection}");
    say(teller, _("{homes} lie in the {intersection} with {cleared}, so one of them is also the "
                  "{digit} of {cleared}."));

    conclude(teller, _("So {victims} cannot be {digit}."));
}

// Common Peer. Wherever a house has its digit, a cell that sees all its places sees that one. On a
// classic grid this is always Locked Candidates.
#include "technique/common/digit_search.h"
#include "technique/common/sight.h"
#include "technique/locked/parts.h"

static bool offer_common_peers(Search *search, int house, int digit)
{
    const Position *position = search->position;
    const Geometry *geometry = position->geometry;
    const CellSet homes = position_homes(position, house, digit);
    Step step;
    step_begin(&step, COMMON_PEER, PATTERN_TRUTHS, techniques[COMMON_PEER]->rating);
    step_cite(&step, house_truth(house, digit));
    step_eliminate_from(&step, position,
                        cells_minus(common_peers(geometry, homes),
                                    cells_of_houses(geometry, common_houses(geometry, homes))),
                        digit);
    return offer(search, &step);
}

// The houses where the digit has several places, which all see another of its cells.
static HouseSet watched_houses(const Position *position, const Sight *sight, int digit)
{
    const int house_count = position->geometry->house_count;
    PlaceSet places[HOUSE_LANES] = {0};
    HouseSet several = 0;
    for (int house = 0; house < house_count; house++) {
        places[house] = position->places[house][digit];
        several |= (HouseSet)(without_lowest(places[house]) != 0) << house;
    }
    HouseSet watched = 0;
    FOR_EACH_CELL (cell, position->holders[digit]) {
        for (int first = 0; first < house_count; first += LANE_COUNT)
            watched |= (HouseSet)lanes_empty(places_unseen(sight, cell, first, &places[first]))
                       << first;
    }
    return watched & several;
}

void find_common_peers(Search *search, TechniqueId technique)
{
    DigitSet digits_of[MAX_HOUSES] = {0};
    HouseSet houses = 0;
    FOR_EACH_BIT (digit, digits_to_search(search, technique)) {
        const HouseSet watched = watched_houses(search->position, search_sight(search), digit);
        if (!watched)
            note_fruitless(search, technique, digit);
        FOR_EACH_HOUSE (house, watched)
            digits_of[house] |= bit(digit);
        houses |= watched;
    }
    FOR_EACH_HOUSE (house, houses) {
        FOR_EACH_BIT (digit, digits_of[house]) {
            if (!offer_common_peers(search, house, digit))
                return;
        }
    }
}

// Tells of the house in which the victim sees the most of the homes, and returns those.
static CellSet tell_sighting(Teller *teller, int victim, CellSet homes, int digit)
{
    const Geometry *geometry = teller->geometry;
    CellSet seen = {0};
    FOR_EACH_HOUSE (house, geometry->houses_at[victim]) {
        const CellSet within = cells_and(homes, geometry->house_cells[house]);
        if (cells_count(within) > cells_count(seen)) {
            seen = within;
            name_house(teller, "way", house, ROLE_PLAIN);
        }
    }
    g_assert(cells_any(seen));
    name_cell(teller, "victim", victim, ROLE_ELIMINATED);
    name_cells(teller, "home", seen, JOIN_AND, ROLE_REASON);
    FOR_EACH_CELL (home, seen)
        show_link(teller, candidate_of(home, digit), candidate_of(victim, digit), ROLE_WEAK_LINK);
    say(teller, _("{victim} shares {way} with {home}."));
    return seen;
}

void tell_common_peer(Teller *teller)
{
    const int house = truth_house(teller->step->truths[0]);
    const int digit = truth_digit(teller->step->truths[0]);
    const CellSet homes = position_homes(teller->position, house, digit);
    const CellSet victims = step_victims(teller->step, digit);
    name_digit(teller, "digit", digit);
    name_house(teller, "house", house, ROLE_FIRST);
    name_cells(teller, "homes", homes, JOIN_OR, ROLE_REASON);
    name_cells(teller, "victims", victims, JOIN_AND, ROLE_ELIMINATED);

    begin_beat(teller);
    show_house(teller, house, ROLE_FIRST);
    show_legend(teller, ROLE_FIRST, "{house}");
    show_digit(teller, homes, digit, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
    say(teller, _("{house} needs a {digit}, in {homes}."));
    FOR_EACH_CELL (victim, victims) {
        begin_beat(teller);
        for (CellSet left = homes; cells_any(left);)
            left = cells_minus(left, tell_sighting(teller, victim, left, digit));
        show_legend(teller, ROLE_WEAK_LINK, _("not both"));
    }
    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("So wherever the {digit} is, {victims} cannot be {digit}."));
}

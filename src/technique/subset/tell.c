#include "technique/subset/parts.h"
#include "words/eureka.h"

static CellSet name_subset(Teller *teller)
{
    DigitGroup subset = teller->step->pattern.subset;
    CellSet cells = cells_at(teller->geometry, subset.house, subset.places);
    name_cells(teller, "cells", cells, JOIN_AND, ROLE_OVERLAP);
    name_digits(teller, "digits", subset.digits, JOIN_AND);
    name_count(teller, "count", count_bits(subset.digits));
    name_eliminations(teller, "eliminations");
    note_claim(teller, subset.digits, cells);
    note_text(teller, " in ");
    note_house(teller, subset.house);
    return cells;
}

static void show_subset(Teller *teller, CellSet cells)
{
    show_cells(teller, cells, ROLE_OVERLAP, 0);
    show_legend(teller, ROLE_OVERLAP, _("the subset"));
    show_digits(teller, cells, teller->step->pattern.subset.digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
}

// The houses that hold the whole subset and lose a candidate to it. Returns how many.
static int cleared_houses(const Teller *teller, CellSet cells, int houses[MAX_SLOTS])
{
    const CellSet victims = step_losers(teller->step);
    int count = 0;
    FOR_EACH_HOUSE (house, common_houses(teller->geometry, cells)) {
        CellSet members = teller->geometry->house_cells[house];
        if (!cells_meet(victims, members))
            continue;
        if (cells_within(victims, members))
            count = 0;
        houses[count++] = house;
        if (cells_within(victims, members))
            break;
    }
    return count;
}

void tell_naked_subset(Teller *teller)
{
    CellSet cells = name_subset(teller);
    int houses[MAX_SLOTS] = {0};
    int count = cleared_houses(teller, cells, houses);

    begin_beat(teller);
    present_house(teller, "house", houses[0], ROLE_FIRST);
    if (count > 1)
        present_house(teller, "other", houses[1], ROLE_SECOND);
    show_subset(teller, cells);
    say(teller, _("In {house}, {cells} can hold only {digits}."));

    begin_beat(teller);
    name_houses(teller, "houses", houses, count, JOIN_NOR, ROLE_PLAIN);
    say(teller, cells_count(cells) == 2
                    ? _("They use up both, leaving neither for the rest of {houses}.")
                    : _("They use up all {count}, leaving none for the rest of {houses}."));

    conclude(teller, _("So remove {eliminations}."));
}

void tell_hidden_subset(Teller *teller)
{
    CellSet cells = name_subset(teller);
    begin_beat(teller);
    present_house(teller, "house", teller->step->pattern.subset.house, ROLE_FIRST);
    show_subset(teller, cells);
    say(teller, _("{house} needs {digits}, and only {cells} can take them."));

    begin_beat(teller);
    say(teller, _("That leaves no room there for any other digit."));

    conclude(teller, _("So remove {eliminations}."));
}

// An SK loop or an MSLS, as a count that the reader can follow house by house.
#include "technique/exotic/parts.h"
#include "words/eureka.h"

static unsigned digits_linked_in(const Counting *pattern, int house)
{
    unsigned digits = 0;
    for (int digit = 0; digit < MAX_SIZE; digit++)
        digits |= pattern->links[digit] & house_bit(house) ? bit(digit) : 0;
    return digits;
}

static HouseSet frame_lines(const Teller *teller, HouseKind kind)
{
    const Geometry *geometry = teller->geometry;
    return teller->step->pattern.counting.frame & (HouseSet)geometry->all_digits
                                                      << house_id(geometry, kind, 0);
}

static void tell_cells(Teller *teller, const Counting *pattern)
{
    const Geometry *geometry = teller->geometry;
    const HouseSet rows = frame_lines(teller, ROW);
    const HouseSet columns = frame_lines(teller, COLUMN);
    name_number(teller, "count", cells_count(pattern->cells));
    begin_beat(teller);
    show_cells(teller, pattern->cells, ROLE_FIRST, 'S');
    show_legend(teller, ROLE_FIRST, _("the {count} cells"));
    if (teller->step->technique == SK_LOOP) {
        name_cells(teller, "pivots",
                   cells_and(cells_of_houses(geometry, rows), cells_of_houses(geometry, columns)),
                   JOIN_AND, ROLE_PLAIN);
        say(teller, _("Take the {count} open cells that share a block and a line with one of "
                      "{pivots}."));
    } else {
        name_house_set(teller, "rows", rows, ROLE_PLAIN);
        name_house_set(teller, "columns", columns, ROLE_PLAIN);
        say(teller, _("Take the {count} open cells where {rows} cross {columns}."));
    }
    say(teller, _("They need {count} digits, and their houses can supply only just that many."));
}

static void tell_supply(Teller *teller, const Counting *pattern, int house, int before)
{
    static const char *const legends[] = {N_("counted in its row"), N_("counted in its column"),
                                          N_("counted in its block"),
                                          N_("counted in another house")};
    const int kind = MIN(house_kind(teller->geometry, house), DIAGONAL);
    const unsigned digits = digits_linked_in(pattern, house);
    const CellSet cells = cells_and(pattern->cells, teller->geometry->house_cells[house]);
    name_digits(teller, "digits", digits, JOIN_AND);
    name_number(teller, "total", before + count_bits(digits));
    begin_line(teller, 1);
    FOR_EACH_CELL (cell, cells)
        cite(teller, cell_truth(cell));
    show_digits(teller, cells, digits, ROLE_COLOR_A + kind);
    show_legend(teller, ROLE_COLOR_A + kind, _(legends[kind]));
    const int start = bookmark(teller);
    present_house(teller, "house", house, ROLE_SECOND);
    show_cells(teller, cells, ROLE_FIRST, 'S');
    withdraw_since(teller, start);
    note_text(teller, before ? ", (" : ": (");
    note_digits(teller, digits);
    note_text(teller, ")");
    note_house(teller, house);
    // TRANSLATORS: {total} is a running count of digits.
    say(teller, _("Count {digits} in {house}: {total} so far."));
}

void tell_counting(Teller *teller)
{
    const Step *step = teller->step;
    const Counting *pattern = &step->pattern.counting;
    tell_cells(teller, pattern);
    note_cells(teller, pattern->cells);
    begin_line(teller, 0);
    say(teller, _("A digit can fill only one of these cells in each house."));
    for (int house = 0, total = 0; house < teller->geometry->house_count; house++) {
        if (digits_linked_in(pattern, house))
            tell_supply(teller, pattern, house, total);
        total += count_bits(digits_linked_in(pattern, house));
    }
    begin_line(teller, 0);
    say(teller, _("That takes in every candidate of the {count} cells, so none can be spared."));

    bool is_within = false;
    for (int i = 0; i < step->elimination_count; i++)
        is_within |= cells_has(pattern->cells, candidate_cell(step->eliminations[i]));
    begin_beat(teller);
    say(teller, _("So each of those houses has its counted digits in these cells."));
    if (is_within)
        say(teller, _("A candidate that is counted in two houses would use up both, and leave a "
                      "cell empty."));
    name_eliminations(teller, "eliminations");
    say(teller, _("Remove {eliminations}."));
    show_conclusions(teller);
}

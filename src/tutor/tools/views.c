#include "tutor/tools/views.h"

void show_bivalue_cells(Teller *teller, Role tint)
{
    CellSet cells = position_bivalue_cells(teller->position);
    show_cells(teller, cells, tint, 0);
    if (cells_any(cells))
        show_legend(teller, tint, _("two candidates"));
}

void tell_bivalue_cells(Teller *teller)
{
    int count = cells_count(position_bivalue_cells(teller->position));
    show_bivalue_cells(teller, ROLE_FOURTH);
    name_number(teller, "count", count);
    say(teller, count ? _("Cells with just two candidates: {count}.")
                      : _("No cell has just two candidates."));
}

// Two cells may be the only places in two houses, and still make one link.
static HouseSet houses_with_links(const Position *position, int digit)
{
    HouseSet houses = 0;
    for (int house = 0; house < position->geometry->house_count; house++) {
        CellSet ends = position_homes(position, house, digit);
        bool is_new = cells_count(ends) == 2;
        FOR_EACH_HOUSE (earlier, houses)
            is_new = is_new && !cells_equal(ends, position_homes(position, earlier, digit));
        houses |= is_new ? house_bit(house) : 0;
    }
    return houses;
}

void show_strong_links(Teller *teller, int digit)
{
    HouseSet houses = houses_with_links(teller->position, digit);
    FOR_EACH_HOUSE (house, houses) {
        CellSet ends = position_homes(teller->position, house, digit);
        show_digit(teller, ends, digit, ROLE_REASON);
        int first = cells_pop(&ends);
        show_link(teller, candidate_of(first, digit), candidate_of(cells_first(ends), digit),
                  ROLE_STRONG_LINK);
    }
    show_legend(teller, ROLE_REASON, _("one of two places in a house"));
    show_legend(teller, ROLE_STRONG_LINK, _("strong link"));
}

void tell_strong_links(Teller *teller, int digit)
{
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_HOUSE (house, houses_with_links(teller->position, digit)) {
        CellSet ends = position_homes(teller->position, house, digit);
        Label first = cell_label(teller->notation, teller->geometry, cells_pop(&ends));
        Label second = cell_label(teller->notation, teller->geometry, cells_first(ends));
        g_ptr_array_add(links, g_strdup_printf("%s=%s", first.text, second.text));
    }
    show_strong_links(teller, digit);
    name_digit(teller, "digit", digit);
    name_list(teller, "links", links, JOIN_AND, ROLE_PLAIN);
    say(teller, links->len ? _("Where a house has just two places for {digit}: {links}.")
                           : _("No house has just two places for {digit}."));
}

int digit_count_left(const Position *position, int digit)
{
    int count = position->geometry->size;
    FOR_EACH_CELL (cell, position->geometry->all_cells)
        count -= position->values[cell] == digit;
    return MAX(count, 0);
}

int digit_to_scan(const Position *position, int digit, int direction)
{
    int stops = position->geometry->size + 1;
    do
        digit = (digit + 1 + direction + stops) % stops - 1;
    while (digit != NO_DIGIT && !digit_count_left(position, digit));
    return digit;
}

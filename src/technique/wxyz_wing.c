// WXYZ-Wing: four cells with four digits between them. A digit is restricted if its places among
// them all see each other, so that it can fill only one. Three restricted digits cannot fill
// four cells, so the fourth digit is used.
#include "technique/finders.h"
#include "technique/table.h"

enum {
    WING_CELLS = 4
};

typedef struct {
    Search *search;
    CellSet holders_from[MAX_SIZE + 1]; // [digit]: the cells that have it or a higher one
    unsigned digits;
    int cells[WING_CELLS];
} WingSearch;

// Fewer cells with as many digits make a simpler step by themselves.
static bool has_smaller_set(const WingSearch *wing)
{
    for (unsigned part = 1; part < bit(WING_CELLS) - 1; part++) {
        unsigned digits = 0;
        FOR_EACH_BIT (i, part)
            digits |= wing->search->position->candidates[wing->cells[i]];
        if (count_bits(digits) <= count_bits(part))
            return true;
    }
    return false;
}

static bool offer_wing(const WingSearch *wing, unsigned unrestricted)
{
    const Position *position = wing->search->position;
    CellSet cells = {0};
    for (int i = 0; i < WING_CELLS; i++)
        cells_add(&cells, wing->cells[i]);
    Step step;
    step_begin(&step, WXYZ_WING, techniques[WXYZ_WING].rating);
    // With every digit restricted, any of them can be taken as the fourth.
    FOR_EACH_BIT (digit, unrestricted ? unrestricted : wing->digits)
        step_eliminate_seeing(&step, position, cells, digit);
    if (!step_concludes(&step) || has_smaller_set(wing) ||
        common_house(position->geometry, cells) != NO_HOUSE)
        return true;
    step.pattern.bent_set = (BentSet){cells, (DigitSet)unrestricted};
    step_cite_cells(&step, cells);
    return offer(wing->search, &step);
}

static bool choose_cells(WingSearch *wing, CellSet pool, int chosen, unsigned unrestricted)
{
    if (chosen == WING_CELLS)
        return offer_wing(wing, unrestricted);
    const Position *position = wing->search->position;
    for (int cell = cells_pop(&pool); cell >= 0; cell = cells_pop(&pool)) {
        unsigned wider = unrestricted;
        for (int i = 0; i < chosen; i++) {
            if (!sees(position->geometry, cell, wing->cells[i]))
                wider |= position->candidates[cell] & position->candidates[wing->cells[i]];
        }
        wing->cells[chosen] = cell;
        if (!without_lowest(wider) && !choose_cells(wing, pool, chosen + 1, wider))
            return false;
    }
    return true;
}

// `pool` is the cells that have none of the digits passed over so far.
static bool choose_digits(WingSearch *wing, CellSet pool, int from, unsigned digits, int needed)
{
    const Position *position = wing->search->position;
    for (int digit = from; digit + needed <= position->geometry->size; digit++) {
        if (needed > 1) {
            if (!choose_digits(wing, pool, digit + 1, digits | bit(digit), needed - 1))
                return false;
        } else {
            CellSet cells = cells_minus(pool, wing->holders_from[digit + 1]);
            wing->digits = digits | bit(digit);
            if (cells_meet(cells, position->holders[digit]) && cells_count(cells) >= WING_CELLS &&
                (is_cancelled(wing->search) || !choose_cells(wing, cells, 0, 0)))
                return false;
        }
        pool = cells_minus(pool, position->holders[digit]);
    }
    return true;
}

void find_wxyz_wings(Search *search, TechniqueId technique)
{
    (void)technique;
    const Position *position = search->position;
    WingSearch wing = {.search = search};
    for (int digit = position->geometry->size - 1; digit >= 0; digit--)
        wing.holders_from[digit] = cells_or(wing.holders_from[digit + 1], position->holders[digit]);
    choose_digits(&wing, wing.holders_from[0], 0, 0, WING_CELLS);
}

#include "technique/common/digit_search.h"

enum {
    // Ample for a 9x9. On a larger grid a cell that is not settled in time stays a suspect.
    LAYOUT_TRIES = 400
};

typedef struct {
    uint64_t geometry; // its serial
    CellSet holders, suspects;
    bool is_screened;
    TechniqueSet fruitless;
} DigitMemo;

// A layout gives the digit one place in each house that lacks it. No sound
// argument from the one digit removes a candidate that is part of a layout. Layouts only spare
// the finders work: no step comes from them.
typedef struct {
    const Geometry *geometry;
    int tries_left;
    CellSet suspects;
} LayoutSearch;

static bool completes_layout(LayoutSearch *layouts, int cell, CellSet allowed, HouseSet lacking)
{
    const Geometry *geometry = layouts->geometry;
    lacking &= ~geometry->houses_at[cell];
    bool is_complete = !lacking;
    if (lacking && layouts->tries_left-- > 0) {
        allowed = cells_minus(allowed, geometry->peers[cell]);
        // The last houses go first: rows alone would often miss a diagonal, and learn it late.
        CellSet options = cells_and(allowed, geometry->house_cells[63 - __builtin_clzll(lacking)]);
        for (int next = 0; !is_complete && (next = cells_pop(&options)) >= 0;)
            is_complete = completes_layout(layouts, next, allowed, lacking);
    }
    if (is_complete)
        cells_remove(&layouts->suspects, cell);
    return is_complete;
}

static CellSet cells_in_no_layout(const Position *position, int digit)
{
    LayoutSearch layouts = {position->geometry, 0, position->holders[digit]};
    HouseSet lacking = 0;
    FOR_EACH_CELL (cell, position->holders[digit])
        lacking |= position->geometry->houses_at[cell];
    FOR_EACH_CELL (cell, position->holders[digit]) {
        layouts.tries_left = LAYOUT_TRIES;
        if (cells_has(layouts.suspects, cell))
            completes_layout(&layouts, cell, position->holders[digit], lacking);
    }
    return layouts.suspects;
}

static DigitMemo *current_memos(Search *search)
{
    const Position *position = search->position;
    bool is_current = false;
    DigitMemo *memos =
        search_scratch(search, SCRATCH_DIGITS, sizeof *memos * MAX_SIZE, &is_current);
    for (int digit = 0; !is_current && digit < position->geometry->size; digit++) {
        CellSet holders = position->holders[digit];
        if (memos[digit].geometry != position->geometry->serial ||
            !cells_equal(memos[digit].holders, holders))
            memos[digit] =
                (DigitMemo){position->geometry->serial, holders, holders, false, NO_TECHNIQUES};
    }
    return memos;
}

unsigned digits_to_search(Search *search, TechniqueId technique)
{
    const DigitMemo *memos = current_memos(search);
    unsigned digits = 0;
    for (int digit = 0; digit < search->position->geometry->size; digit++)
        digits |= (unsigned)(cells_any(memos[digit].suspects) &&
                             !has_technique(memos[digit].fruitless, technique))
                  << digit;
    return digits;
}

void note_fruitless(Search *search, TechniqueId technique, int digit)
{
    techniques_add(&current_memos(search)[digit].fruitless, technique);
}

// The easiest fish cost less than the screening would. So do the other small patterns, unless the
// digit has few places: then it is quick to screen, and likely to be cleared.
static bool is_worth_screening(const DigitMemo *memo, const Geometry *geometry,
                               TechniqueId technique)
{
    const int rating = techniques[technique]->rating;
    return rating > techniques[JELLYFISH]->rating ||
           (rating > techniques[SWORDFISH]->rating &&
            cells_count(memo->holders) <= 3 * geometry->size);
}

void search_each_digit(Search *search, TechniqueId technique, DigitFinder *find)
{
    const Position *position = search->position;
    DigitMemo *memos = current_memos(search);
    FOR_EACH_BIT (digit, digits_to_search(search, technique)) {
        DigitMemo *memo = &memos[digit];
        if (!memo->is_screened && is_worth_screening(memo, position->geometry, technique)) {
            memo->is_screened = true;
            memo->suspects = cells_in_no_layout(position, digit);
        }
        DigitSearch digits = {search, position,      position->geometry, technique,
                              digit,  memo->holders, memo->suspects,     false};
        if ((cells_any(memo->suspects) && !find(&digits)) || is_cancelled(search))
            return;
        if (!digits.may_bear_fruit)
            techniques_add(&memo->fruitless, technique);
    }
}

#include "tutor/lesson/sieve.h"

#include "tutor/practice/example.h"

static int choice_count(const Position *position, Truth truth)
{
    return count_bits(truth_options(position, truth));
}

static void sift_cells(Sieve *sieve, const Step *step, const Position *position)
{
    const Geometry *geometry = position->geometry;
    CellSet cells = step_own_cells(step);
    FOR_EACH_CELL (cell, cells) {
        if (position->values[cell] != NO_DIGIT) {
            sieve->sifting = SIFT_ENTRIES;
            return;
        }
    }
    if (step->pattern.kind == PATTERN_SUBSET)
        sieve->house = step->pattern.subset.house;
    else if (is_single(step->technique))
        sieve->house = geometry->house_of[cells_first(cells)][BLOCK];
    else
        sieve->most = 2;
    FOR_EACH_CELL (cell, sieve->house == NO_HOUSE ? geometry->all_cells
                                                  : geometry->house_cells[sieve->house]) {
        if (position->values[cell] == NO_DIGIT)
            sieve->truths[sieve->count++] = cell_truth(cell);
    }
}

static void sift_houses(Sieve *sieve, const Step *step, const Position *position)
{
    const Geometry *geometry = position->geometry;
    unsigned kinds = 0;
    FOR_EACH_HOUSE (house, step_houses(step, sieve->digit)) {
        if (choice_count(position, house_truth(house, sieve->digit)) <= sieve->most)
            kinds |= bit(house_kind(geometry, house));
    }
    sieve->kind = is_one_bit(kinds) ? (HouseKind)lowest_bit(kinds) : HOUSE_KINDS;
    for (int house = 0; house < geometry->house_count; house++) {
        if (has_bit(position->missing[house], sieve->digit) &&
            (sieve->kind == HOUSE_KINDS || house_kind(geometry, house) == sieve->kind))
            sieve->truths[sieve->count++] = house_truth(house, sieve->digit);
    }
}

void sieve_for_step(Sieve *sieve, const Step *step, const Position *position)
{
    *sieve = (Sieve){SIFT_CELLS, NO_HOUSE, NO_DIGIT, HOUSE_KINDS, .most = MAX_SIZE};
    for (int i = 0; i < step->truth_count; i++) {
        if (choice_count(position, step->truths[i]) < sieve->most) {
            sieve->most = choice_count(position, step->truths[i]);
            sieve->digit = truth_digit(step->truths[i]);
        }
    }
    sieve->most = MAX(sieve->most, techniques[step->technique]->order);
    if (cells_any(step_own_cells(step))) {
        sift_cells(sieve, step, position);
    } else if (step->pattern.kind == PATTERN_SUBSET) {
        sieve->sifting = SIFT_DIGITS;
        sieve->house = step->pattern.subset.house;
        FOR_EACH_BIT (digit, position->missing[sieve->house])
            sieve->truths[sieve->count++] = house_truth(sieve->house, digit);
    } else {
        sieve->sifting = SIFT_HOUSES;
        sift_houses(sieve, step, position);
    }
}

bool sieve_keeps(const Sieve *sieve, const Position *position, Truth truth)
{
    bool is_sifted = false;
    for (int i = 0; i < sieve->count; i++)
        is_sifted |= sieve->truths[i] == truth;
    return is_sifted && choice_count(position, truth) <= sieve->most;
}

static const char *plan_for_houses(const Geometry *geometry, HouseKind kind)
{
    if (kind == ROW)
        return _("Take one digit at a time: here {digit}. Ask where it can go in each row.");
    if (kind == COLUMN)
        return _("Take one digit at a time: here {digit}. Ask where it can go in each column.");
    if (kind == BLOCK && !is_jigsaw(geometry))
        return _("Take one digit at a time: here {digit}. Ask where it can go in each block.");
    return _("Take one digit at a time: here {digit}. Ask where it can go in each house.");
}

void tell_sieve_plan(Teller *teller, const Sieve *sieve)
{
    if (sieve->sifting == SIFT_HOUSES) {
        name_digit(teller, "digit", sieve->digit);
        say(teller, plan_for_houses(teller->geometry, sieve->kind));
    } else if (sieve->sifting == SIFT_ENTRIES) {
        say(teller, _("Go through the filled cells, and tell the entries from the givens."));
    } else if (sieve->house == NO_HOUSE) {
        say(teller, _("Go through the open cells, and count the candidates of each."));
    } else {
        present_house(teller, "house", sieve->house, ROLE_SECOND);
        say(teller, sieve->sifting == SIFT_CELLS
                        ? _("Take one house at a time: here {house}. Ask what each of its open "
                            "cells can be.")
                        : _("Take one house at a time: here {house}. Ask where each of its missing "
                            "digits can go."));
    }
}

static void tell_entries(Teller *teller, const Step *step)
{
    DigitSet digits = step->deadly[0].digits;
    CellSet entries = cells_minus(teller->geometry->all_cells, teller->position->givens);
    FOR_EACH_CELL (cell, entries) {
        int value = teller->position->values[cell];
        if (value != NO_DIGIT && has_bit(digits, value))
            show_candidate(teller, candidate_of(cell, value), ROLE_REASON);
    }
    name_digits(teller, "digits", digits, JOIN_AND);
    say(teller, _("Take two digits at a time: here {digits}. Pick out their entries, and look for "
                  "some that share a row or a column."));
}

void tell_sifting(Teller *teller, const Sieve *sieve)
{
    begin_beat(teller);
    CellSet cells = {0};
    HouseSet houses = 0;
    unsigned digits = 0;
    for (const Truth *truth = sieve->truths; truth < sieve->truths + sieve->count; truth++) {
        if (choice_count(teller->position, *truth) > sieve->most)
            continue;
        show_ways(teller, *truth, ROLE_REASON);
        if (is_cell_truth(*truth))
            cells_add(&cells, truth_cell(*truth));
        else
            houses |= house_bit(truth_house(*truth));
        digits |= bit(truth_digit(*truth));
    }
    name_count(teller, "most", sieve->most);
    if (sieve->sifting == SIFT_ENTRIES) {
        tell_entries(teller, teller->step);
    } else if (sieve->sifting == SIFT_HOUSES) {
        name_house_set(teller, "houses", houses, ROLE_PLAIN);
        say(teller, _("Pick out those with no more than {most} places: {houses}."));
    } else if (sieve->sifting == SIFT_DIGITS) {
        name_digits(teller, "digits", digits, JOIN_AND);
        say(teller, _("Pick out the digits with no more than {most} places: {digits}."));
    } else if (sieve->house != NO_HOUSE) {
        name_cells(teller, "cells", cells, JOIN_AND, ROLE_REASON);
        say(teller, _("Pick out the cells with no more than {most} candidates: {cells}."));
    } else {
        say(teller, _("Pick out the cells with no more than {most} candidates. They are marked."));
    }
    show_legend(teller, ROLE_REASON, _("worth a look"));
}

void show_ways(Teller *teller, Truth truth, Role role)
{
    FOR_EACH_BIT (option, truth_options(teller->position, truth))
        show_candidate(teller, truth_candidate(teller->geometry, truth, option), role);
}

void tint_truth(Teller *teller, Truth truth, Role tint, const char *legend)
{
    if (is_cell_truth(truth))
        show_cells(teller, cells_of(truth_cell(truth)), tint, tint == ROLE_THIRD ? '?' : '>');
    else
        show_house(teller, truth_house(truth), tint);
    show_legend(teller, tint, legend);
}

void tell_ways(Teller *teller, Truth truth)
{
    name_truth(teller, truth, ROLE_PLAIN);
    name_digits(teller, "digits", truth_options(teller->position, truth), JOIN_OR);
    name_cells(teller, "homes", truth_cells(teller->position, truth), JOIN_OR, ROLE_REASON);
    say(teller, is_cell_truth(truth) ? _("{cell} can be {digits}.")
                                     : _("{house} can have its {digit} in {homes}."));
}

#include "step/step.h"

#include <glib.h>
#include <string.h>

int step_find_truth(const Step *step, Truth truth)
{
    for (int i = 0; i < step->truth_count; i++) {
        if (step->truths[i] == truth)
            return i;
    }
    return -1;
}

void step_cite(Step *step, Truth truth)
{
    if (step_find_truth(step, truth) >= 0)
        return;
    g_assert(step->truth_count < MAX_TRUTHS);
    step->truths[step->truth_count++] = truth;
}

void step_cite_cells(Step *step, CellSet cells)
{
    FOR_EACH_CELL (cell, cells)
        step_cite(step, cell_truth(cell));
}

static void insert_in_order(Candidate *list, int *count, int limit, Candidate candidate)
{
    int at = *count;
    while (at > 0 && list[at - 1] > candidate)
        at--;
    if (at > 0 && list[at - 1] == candidate)
        return;
    g_assert(*count < limit);
    for (int i = (*count)++; i > at; i--)
        list[i] = list[i - 1];
    list[at] = candidate;
}

void step_eliminate(Step *step, int cell, int digit)
{
    insert_in_order(step->eliminations, &step->elimination_count, MAX_ELIMINATIONS,
                    candidate_of(cell, digit));
}

void step_place(Step *step, int cell, int digit)
{
    insert_in_order(step->placements, &step->placement_count, MAX_PLACEMENTS,
                    candidate_of(cell, digit));
}

void step_eliminate_from(Step *step, const Position *position, CellSet cells, int digit)
{
    FOR_EACH_CELL (cell, cells_and(cells, position->holders[digit]))
        step_eliminate(step, cell, digit);
}

void step_eliminate_seeing(Step *step, const Position *position, CellSet cells, int digit)
{
    CellSet places = cells_and(cells, position->holders[digit]);
    if (cells_any(places))
        step_eliminate_from(step, position, common_peers(position->geometry, places), digit);
}

CellSet step_cited_cells(const Step *step)
{
    CellSet cells = {0};
    for (int i = 0; i < step->truth_count; i++) {
        if (is_cell_truth(step->truths[i]))
            cells_add(&cells, truth_cell(step->truths[i]));
    }
    return cells;
}

CellSet step_deadly_cells(const Step *step)
{
    CellSet cells = {0};
    for (int i = 0; i < step->deadly_count; i++)
        cells_add(&cells, step->deadly[i].cell);
    return cells;
}

CellSet step_own_cells(const Step *step)
{
    return cells_or(step_cited_cells(step), step_deadly_cells(step));
}

HouseSet step_houses(const Step *step, int digit)
{
    HouseSet houses = 0;
    for (int i = 0; i < step->truth_count; i++) {
        Truth truth = step->truths[i];
        if (!is_cell_truth(truth) && (digit == NO_DIGIT || truth_digit(truth) == digit))
            houses |= house_bit(truth_house(truth));
    }
    return houses;
}

CellSet step_victims(const Step *step, int digit)
{
    CellSet victims = {0};
    for (int i = 0; i < step->elimination_count; i++) {
        if (candidate_digit(step->eliminations[i]) == digit)
            cells_add(&victims, candidate_cell(step->eliminations[i]));
    }
    return victims;
}

CellSet step_losers(const Step *step)
{
    CellSet cells = {0};
    for (int i = 0; i < step->elimination_count; i++)
        cells_add(&cells, candidate_cell(step->eliminations[i]));
    return cells;
}

unsigned step_eliminated_digits(const Step *step)
{
    unsigned digits = 0;
    for (int i = 0; i < step->elimination_count; i++)
        digits |= bit(candidate_digit(step->eliminations[i]));
    return digits;
}

unsigned step_digits_like(const Step *step, int digit)
{
    const CellSet victims = step_victims(step, digit);
    unsigned alike = 0;
    FOR_EACH_BIT (other, step_eliminated_digits(step))
        alike |= cells_equal(victims, step_victims(step, other)) ? bit(other) : 0;
    return alike;
}

bool step_rules_out(const Step *step, const Geometry *geometry, Candidate candidate)
{
    for (int i = 0; i < step->elimination_count; i++) {
        if (step->eliminations[i] == candidate)
            return true;
    }
    for (int i = 0; i < step->placement_count; i++) {
        if (are_rivals(geometry, step->placements[i], candidate))
            return true;
    }
    return false;
}

bool step_same_conclusions(const Step *a, const Step *b)
{
    return a->elimination_count == b->elimination_count &&
           a->placement_count == b->placement_count &&
           memcmp(a->eliminations, b->eliminations, sizeof(Candidate) * a->elimination_count) ==
               0 &&
           memcmp(a->placements, b->placements, sizeof(Candidate) * a->placement_count) == 0;
}

bool step_changes(const Step *step, const Position *position)
{
    for (int i = 0; i < step->elimination_count; i++) {
        if (position_has(position, candidate_cell(step->eliminations[i]),
                         candidate_digit(step->eliminations[i])))
            return true;
    }
    for (int i = 0; i < step->placement_count; i++) {
        if (position->values[candidate_cell(step->placements[i])] == NO_DIGIT)
            return true;
    }
    return false;
}

void step_copy(Step *to, const Step *from)
{
    if (from->pattern.kind == PATTERN_SINGLE) {
        step_begin(to, from->technique, PATTERN_SINGLE, from->rating);
        to->truths[to->truth_count++] = from->truths[0];
        to->placements[to->placement_count++] = from->placements[0];
        return;
    }
    memcpy(to, from, offsetof(Step, pattern));
    to->pattern = from->pattern;
    memcpy(to->truths, from->truths, sizeof(Truth) * from->truth_count);
    memcpy(to->eliminations, from->eliminations, sizeof(Candidate) * from->elimination_count);
    memcpy(to->placements, from->placements, sizeof(Candidate) * from->placement_count);
    memcpy(to->deadly, from->deadly, sizeof(DeadlyCell) * from->deadly_count);
}

void step_apply(const Step *step, Position *position)
{
    for (int i = 0; i < step->elimination_count; i++)
        position_eliminate(position, candidate_cell(step->eliminations[i]),
                           candidate_digit(step->eliminations[i]));
    for (int i = 0; i < step->placement_count; i++) {
        int cell = candidate_cell(step->placements[i]);
        if (position->values[cell] == NO_DIGIT)
            position_place(position, cell, candidate_digit(step->placements[i]));
    }
}

#include "tutor/lesson/near_miss.h"

#include "step/verify.h"

enum {
    MOST_PLAIN_TRUTHS = 4,
    FILLING_GUESSES = 2000 // a diagram that takes more to fill is passed over
};

bool is_drawn_from_truths(const Step *step)
{
    return step->truth_count <= MOST_PLAIN_TRUTHS && step->pattern.kind != PATTERN_COLORING &&
           techniques[step->technique]->ease.tier < LAST_TIER - 1;
}

Position near_miss_knowledge(const NearMiss *miss)
{
    const Position *drawn = &miss->position;
    const Geometry *geometry = drawn->geometry;
    DigitSet candidates[MAX_CELLS];
    FOR_EACH_CELL (cell, geometry->all_cells) {
        bool is_whole = miss->digit == NO_DIGIT && drawn->candidates[cell];
        candidates[cell] = is_whole ? drawn->candidates[cell] : geometry->all_digits;
    }
    // A single is drawn as on paper, where the filled cells say it all.
    for (int digit = 0; digit < geometry->size && !is_single(miss->claim.technique); digit++) {
        CellSet counted = cells_of_houses(geometry, step_houses(&miss->claim, digit));
        FOR_EACH_CELL (cell, cells_minus(counted, drawn->holders[digit]))
            candidates[cell] &= ~bit(digit);
    }
    return position_with(drawn, candidates);
}

void near_miss_claim(NearMiss *miss, Candidate candidate, bool places)
{
    miss->claim.placement_count = places;
    miss->claim.elimination_count = !places;
    miss->claim.placements[0] = miss->claim.eliminations[0] = candidate;
}

static bool fill_grid(const Position *position, Solution *solution)
{
    Puzzle puzzle;
    Solution found[2];
    position_to_puzzle(position, &puzzle);
    SolutionCount count = count_within(&puzzle, FILLING_GUESSES, found);
    if (count != SOLUTIONS_ONE && count != SOLUTIONS_SEVERAL)
        return false;
    *solution = found[0];
    return true;
}

static bool make_true(Position *position, Candidate candidate)
{
    int cell = candidate_cell(candidate);
    int digit = candidate_digit(candidate);
    if (position_has(position, cell, digit))
        position_place(position, cell, digit);
    return position->values[cell] == digit;
}

// Where the pattern is deadly, a grid that ends in it is no proper solution.
static bool fill_properly(const Position *position, const Position *known, const Step *deadly,
                          Solution *solution)
{
    if (!deadly || !deadly->deadly_count)
        return fill_grid(position, solution);
    Ways extras = {0};
    ways_add_extras(&extras, known, deadly);
    for (int i = 0; i < extras.count; i++) {
        Position escaped = *position;
        if (make_true(&escaped, extras.at[i]) && fill_grid(&escaped, solution))
            return true;
    }
    return false;
}

static bool is_proved(const Step *claim, const Position *known)
{
    Definition any_digit;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        any_digit.allowed[cell] = known->geometry->all_digits;
    return verify_step(claim, known, &any_digit);
}

bool near_miss_is_refuted(NearMiss *miss, bool is_deadly)
{
    const Position known = near_miss_knowledge(miss);
    Candidate claimed = step_first_conclusion(&miss->claim);
    if (!position_has(&known, candidate_cell(claimed), candidate_digit(claimed)) ||
        is_proved(&miss->claim, &known))
        return false;
    Position contrary = known;
    if (miss->claim.placement_count)
        position_eliminate(&contrary, candidate_cell(claimed), candidate_digit(claimed));
    else
        make_true(&contrary, claimed);
    return (miss->flaw != FLAW_EXTRA_WAY || make_true(&contrary, miss->spoiler)) &&
           fill_properly(&contrary, &known, is_deadly ? &miss->claim : NULL, &miss->counterexample);
}

bool near_miss_is_proved(NearMiss *miss)
{
    const Position known = near_miss_knowledge(miss);
    return is_proved(&miss->claim, &known) && fill_grid(&known, &miss->counterexample);
}

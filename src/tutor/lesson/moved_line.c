#include "tutor/lesson/moved_line.h"

// Two parallel lines change places.
typedef struct {
    const Geometry *geometry;
    int first, second;
} Swap;

static int swapped_house(Swap swap, int house)
{
    return house == swap.first || house == swap.second ? swap.first + swap.second - house : house;
}

static int swapped_cell(Swap swap, int cell)
{
    int line = swap.geometry->house_of[cell][house_kind(swap.geometry, swap.first)];
    return swap.geometry->cell_at[swapped_house(swap, line)][place_of(swap.geometry, line, cell)];
}

// False if that takes a drawn candidate into sight of its digit.
static bool swap_lines(Swap swap, NearMiss *miss)
{
    const Position before = miss->position;
    Puzzle puzzle;
    puzzle_clear(&puzzle, swap.geometry);
    FOR_EACH_CELL (cell, swap.geometry->all_cells) {
        int to = swapped_cell(swap, cell);
        puzzle.values[to] = before.values[cell];
        puzzle.erased[to] = swap.geometry->all_digits & ~before.candidates[cell];
        if (cells_has(before.givens, cell))
            cells_add(&puzzle.givens, to);
    }
    bool is_intact = position_start(&miss->position, &puzzle);
    FOR_EACH_CELL (cell, swap.geometry->all_cells)
        is_intact &= miss->position.candidates[swapped_cell(swap, cell)] == before.candidates[cell];
    Step *claim = &miss->claim;
    for (Truth *truth = claim->truths; truth < claim->truths + claim->truth_count; truth++)
        *truth = is_cell_truth(*truth)
                     ? cell_truth(swapped_cell(swap, truth_cell(*truth)))
                     : house_truth(swapped_house(swap, truth_house(*truth)), truth_digit(*truth));
    for (int i = 0; i < claim->deadly_count; i++)
        claim->deadly[i].cell = (uint8_t)swapped_cell(swap, claim->deadly[i].cell);
    Candidate claimed = step_first_conclusion(claim);
    near_miss_claim(
        miss, candidate_of(swapped_cell(swap, candidate_cell(claimed)), candidate_digit(claimed)),
        claim->placement_count);
    return is_intact;
}

static bool find_lone_corner(NearMiss *miss)
{
    const Geometry *geometry = miss->position.geometry;
    const CellSet corners = step_deadly_cells(&miss->claim);
    FOR_EACH_CELL (cell, corners) {
        miss->house = geometry->house_of[cell][BLOCK];
        miss->one = cell;
        miss->other = NO_CELL;
        if (cells_count(cells_and(corners, geometry->house_cells[miss->house])) == 1)
            return true;
    }
    return false;
}

// Two cells of the argument that the counterexample gives one digit, as it could not before.
static bool find_parted_cells(Swap swap, NearMiss *miss)
{
    Ways argued = {0};
    ways_add_pattern(&argued, &miss->position, &miss->claim);
    argued.at[argued.count++] = step_first_conclusion(&miss->claim);
    const int16_t *values = miss->counterexample.values;
    FOR_EACH_CELL (one, ways_cells(&argued)) {
        FOR_EACH_CELL (other, ways_cells(&argued)) {
            miss->one = one;
            miss->other = other;
            if (values[one] == values[other] &&
                ways_have(&argued, candidate_of(one, values[one])) &&
                ways_have(&argued, candidate_of(other, values[one])) &&
                sees(swap.geometry, swapped_cell(swap, one), swapped_cell(swap, other)))
                return true;
        }
    }
    return false;
}

bool move_a_line(NearMiss *miss, Random *random)
{
    const Geometry *geometry = miss->position.geometry;
    const int lines = 2 * geometry->size;
    if (geometry->rules.variants || step_houses(&miss->claim, NO_DIGIT) >> lines ||
        !is_drawn_from_truths(&miss->claim) || is_single(miss->claim.technique))
        return false;
    const NearMiss sound = *miss;
    int order[2 * MAX_SIZE * MAX_SIZE];
    random_order(random, order, lines * geometry->size);
    for (int i = 0; i < lines * geometry->size; i++) {
        int first = order[i] / geometry->size;
        Swap swap = {geometry, first,
                     house_id(geometry, house_kind(geometry, first), order[i] % geometry->size)};
        *miss = sound;
        if (swap.first >= swap.second || !swap_lines(swap, miss))
            continue;
        if (miss->claim.deadly_count
                ? find_lone_corner(miss) && near_miss_is_refuted(miss, false)
                : near_miss_is_refuted(miss, false) && find_parted_cells(swap, miss))
            return true;
    }
    return false;
}

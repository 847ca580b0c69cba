#include "generate/resistance.h"

#include "board/count.h"

static bool is_refuted(Puzzle *puzzle, int cell, int digit)
{
    Solution found[2];
    puzzle->values[cell] = (int16_t)digit;
    SolutionCount count = count_within(puzzle, 0, found);
    puzzle->values[cell] = NO_DIGIT;
    return count == SOLUTIONS_NONE;
}

bool yields_to_suppositions(const Puzzle *puzzle, int *resistance)
{
    Puzzle reached = *puzzle;
    *resistance = 0;
    while (!enter_singles(&reached)) {
        Puzzle before = reached;
        Position position;
        bool has_moved = false;
        position_start(&position, &before);
        for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
            *resistance += count_bits(position.candidates[cell]);
            FOR_EACH_BIT (digit, position.candidates[cell]) {
                if (is_refuted(&before, cell, digit)) {
                    reached.erased[cell] |= bit(digit);
                    has_moved = true;
                }
            }
        }
        if (!has_moved)
            return false;
    }
    return true;
}

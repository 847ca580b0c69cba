#include "board/puzzle.h"

void puzzle_clear(Puzzle *puzzle, const Geometry *geometry)
{
    *puzzle = (Puzzle){.geometry = geometry};
    for (int cell = 0; cell < MAX_CELLS; cell++)
        puzzle->values[cell] = NO_DIGIT;
}

void puzzle_give(Puzzle *puzzle, int cell, int digit)
{
    puzzle->values[cell] = (int16_t)digit;
    cells_add(&puzzle->givens, cell);
}

void puzzle_restart(Puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        puzzle->erased[cell] = 0;
        if (!cells_has(puzzle->givens, cell))
            puzzle->values[cell] = NO_DIGIT;
    }
}

bool puzzle_is_begun(const Puzzle *puzzle)
{
    int filled = 0;
    unsigned erased = 0;
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        filled += puzzle->values[cell] != NO_DIGIT;
        erased |= puzzle->erased[cell] & -(puzzle->values[cell] == NO_DIGIT);
    }
    return erased || filled != cells_count(puzzle->givens);
}

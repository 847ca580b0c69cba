#include "board/diagnosis.h"

void define_by_position(const Position *position, Definition *definition)
{
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        int value = position->values[cell];
        // Only a filled cell has a value, and only an open one has candidates.
        definition->allowed[cell] = position->candidates[cell] | (bit(value + 1) >> 1);
    }
}

static CellSet peers_filled_with(const Puzzle *puzzle, int cell, int digit)
{
    CellSet filled = {0};
    FOR_EACH_CELL (peer, puzzle->geometry->peers[cell]) {
        if (puzzle->values[peer] == digit)
            cells_add(&filled, peer);
    }
    return filled;
}

static CellSet find_clashes(const Puzzle *puzzle)
{
    CellSet clashes = {0};
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        if (puzzle->values[cell] != NO_DIGIT)
            clashes = cells_or(clashes, peers_filled_with(puzzle, cell, puzzle->values[cell]));
    }
    return clashes;
}

static void find_mistakes(const Puzzle *puzzle, Diagnosis *diagnosis)
{
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        int truth = diagnosis->found[0].values[cell];
        if (puzzle->values[cell] != NO_DIGIT) {
            if (puzzle->values[cell] != truth)
                cells_add(&diagnosis->wrong_entries, cell);
        } else if (has_bit(puzzle->erased[cell], truth) &&
                   !cells_any(peers_filled_with(puzzle, cell, truth))) {
            // A mark that a wrong entry swept away is no second mistake.
            cells_add(&diagnosis->wrong_erasures, cell);
        }
    }
}

static void count_as_defined_by(const Puzzle *puzzle, Diagnosis *diagnosis)
{
    Position position;
    bool consistent = position_start(&position, puzzle);
    define_by_position(&position, &diagnosis->definition);
    diagnosis->solutions =
        consistent ? count_solutions(&position, diagnosis->found) : SOLUTIONS_NONE;
}

void diagnose(const Puzzle *puzzle, Diagnosis *diagnosis)
{
    *diagnosis = (Diagnosis){.clashes = find_clashes(puzzle)};
    Puzzle givens = *puzzle;
    puzzle_restart(&givens);
    count_as_defined_by(&givens, diagnosis);
    if (diagnosis->solutions == SOLUTIONS_ONE)
        find_mistakes(puzzle, diagnosis);
    else if (diagnosis->solutions != SOLUTIONS_NONE && puzzle_is_begun(puzzle))
        count_as_defined_by(puzzle, diagnosis);
}

bool has_mistakes(const Diagnosis *diagnosis)
{
    return cells_any(diagnosis->wrong_entries) || cells_any(diagnosis->wrong_erasures);
}

bool is_sound(const Diagnosis *diagnosis)
{
    return diagnosis->solutions == SOLUTIONS_ONE && !has_mistakes(diagnosis);
}

void undo_mistakes(Puzzle *puzzle, const Diagnosis *diagnosis)
{
    if (diagnosis->solutions != SOLUTIONS_ONE)
        return;
    FOR_EACH_CELL (cell, diagnosis->wrong_entries) {
        puzzle->erased[cell] = 0;
        puzzle->values[cell] = NO_DIGIT;
    }
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++)
        puzzle->erased[cell] &= ~bit(diagnosis->found[0].values[cell]);
}

CellSet suspect_cells(const Puzzle *puzzle)
{
    CellSet suspects = {0};
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        if (puzzle->values[cell] == NO_DIGIT)
            continue;
        Puzzle without = *puzzle;
        without.values[cell] = NO_DIGIT;
        for (int other = 0; other < MAX_CELLS; other++)
            without.erased[other] = 0;
        Position position;
        SolutionCount count =
            position_start(&position, &without) ? count_solutions(&position, NULL) : SOLUTIONS_NONE;
        if (count == SOLUTIONS_UNKNOWN)
            return (CellSet){0};
        if (count == SOLUTIONS_ONE)
            cells_add(&suspects, cell);
    }
    return suspects;
}

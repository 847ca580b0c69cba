#include "board/position.h"

#include <string.h>

static bool copy_values(Position *position, const Puzzle *puzzle)
{
    const Geometry *geometry = puzzle->geometry;
    bool consistent = true;
    memcpy(position->values, puzzle->values, sizeof position->values);
    for (int house = 0; house < geometry->house_count; house++)
        position->missing[house] = position->vacant[house] = geometry->all_digits;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int digit = puzzle->values[cell];
        if (digit == NO_DIGIT)
            continue;
        position->open_count--;
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            int house = geometry->house_of[cell][kind];
            consistent &= has_bit(position->missing[house], digit);
            position->missing[house] &= ~bit(digit);
            position->vacant[house] &= ~bit(geometry->place_in[cell][kind]);
        }
    }
    return consistent;
}

static DigitSet unblocked_digits(const Position *position, int cell)
{
    const uint8_t *houses = position->geometry->house_of[cell];
    return position->missing[houses[ROW]] & position->missing[houses[COLUMN]] &
           position->missing[houses[BLOCK]];
}

bool position_start(Position *position, const Puzzle *puzzle)
{
    const Geometry *geometry = puzzle->geometry;
    *position = (Position){
        .geometry = geometry, .open_count = geometry->cell_count, .givens = puzzle->givens};
    bool consistent = copy_values(position, puzzle);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (position->values[cell] != NO_DIGIT)
            continue;
        position->candidates[cell] = unblocked_digits(position, cell) & ~puzzle->erased[cell];
        FOR_EACH_BIT (digit, position->candidates[cell]) {
            cells_add(&position->holders[digit], cell);
            for (int kind = 0; kind < HOUSE_KINDS; kind++)
                position->places[geometry->house_of[cell][kind]][digit] |=
                    bit(geometry->place_in[cell][kind]);
        }
    }
    return consistent;
}

void position_to_puzzle(const Position *position, Puzzle *puzzle)
{
    puzzle_clear(puzzle, position->geometry);
    puzzle->givens = position->givens;
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        puzzle->values[cell] = position->values[cell];
        if (position->values[cell] == NO_DIGIT)
            puzzle->erased[cell] = unblocked_digits(position, cell) & ~position->candidates[cell];
    }
}

void position_place(Position *position, int cell, int digit)
{
    const Geometry *geometry = position->geometry;
    FOR_EACH_CELL (peer, cells_and(position->holders[digit], geometry->peers[cell]))
        position_eliminate(position, peer, digit);
    FOR_EACH_BIT (own, position->candidates[cell])
        position_eliminate(position, cell, own);
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int house = geometry->house_of[cell][kind];
        position->missing[house] &= ~bit(digit);
        position->vacant[house] &= ~bit(geometry->place_in[cell][kind]);
    }
    position->values[cell] = (int16_t)digit;
    position->open_count--;
}

CellSet position_bivalue_cells(const Position *position)
{
    CellSet once = {0};
    CellSet twice = {0};
    CellSet thrice = {0};
    for (int digit = 0; digit < position->geometry->size; digit++) {
        thrice = cells_or(thrice, cells_and(twice, position->holders[digit]));
        twice = cells_or(twice, cells_and(once, position->holders[digit]));
        once = cells_or(once, position->holders[digit]);
    }
    return cells_minus(twice, thrice);
}

DigitSet position_digits_in(const Position *position, CellSet cells)
{
    DigitSet digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= position->candidates[cell];
    return digits;
}

int position_find_value(const Position *position, int house, int digit)
{
    for (int place = 0; place < position->geometry->size; place++) {
        int cell = position->geometry->cell_at[house][place];
        if (position->values[cell] == digit)
            return cell;
    }
    return NO_CELL;
}

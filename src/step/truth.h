// A truth is what the rules guarantee: a cell holds some digit, or a house holds a digit somewhere.
#ifndef NUMPRE_STEP_TRUTH_H
#define NUMPRE_STEP_TRUTH_H

#include "board/position.h"

typedef uint16_t Truth;

enum {
    TRUTH_LIMIT = MAX_CELLS + MAX_HOUSES * MAX_SIZE,
    NO_TRUTH = TRUTH_LIMIT,
};

static inline Truth cell_truth(int cell)
{
    return (Truth)cell;
}

static inline Truth house_truth(int house, int digit)
{
    return (Truth)(MAX_CELLS + house * MAX_SIZE + digit);
}

static inline bool is_cell_truth(Truth truth)
{
    return truth < MAX_CELLS;
}

static inline int truth_cell(Truth truth)
{
    return truth;
}

static inline int truth_house(Truth truth)
{
    return (truth - MAX_CELLS) / MAX_SIZE;
}

static inline int truth_digit(Truth truth)
{
    return truth % MAX_SIZE;
}

// The ways left to meet a truth: the digits of its cell, or the places in its house.
static inline unsigned truth_options(const Position *position, Truth truth)
{
    return is_cell_truth(truth) ? position->candidates[truth]
                                : position->places[truth_house(truth)][truth_digit(truth)];
}

// The candidate behind one bit of truth_options().
static inline Candidate truth_candidate(const Geometry *geometry, Truth truth, int option)
{
    return is_cell_truth(truth)
               ? candidate_of(truth_cell(truth), option)
               : candidate_of(geometry->cell_at[truth_house(truth)][option], truth_digit(truth));
}

// The cells in which it can be met.
static inline CellSet truth_cells(const Position *position, Truth truth)
{
    return is_cell_truth(truth) ? cells_of(truth_cell(truth))
                                : position_homes(position, truth_house(truth), truth_digit(truth));
}

// Whether the grid has such a truth, and has yet to meet it.
static inline bool is_open_truth(const Position *position, Truth truth)
{
    if (is_cell_truth(truth))
        return truth_cell(truth) < position->geometry->cell_count &&
               position->values[truth_cell(truth)] == NO_DIGIT;
    return truth_house(truth) < position->geometry->house_count &&
           has_bit(position->missing[truth_house(truth)], truth_digit(truth));
}

// The truth that makes a candidate a single, or NO_TRUTH.
static inline Truth forcing_truth(const Position *position, Candidate candidate)
{
    int cell = candidate_cell(candidate);
    if (is_one_bit(position->candidates[cell]))
        return cell_truth(cell);
    FOR_EACH_HOUSE (house, position->geometry->houses_at[cell]) {
        if (is_one_bit(position->places[house][candidate_digit(candidate)]))
            return house_truth(house, candidate_digit(candidate));
    }
    return NO_TRUTH;
}

#endif

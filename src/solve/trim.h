// Walks with fewer steps. Each is finished, and replays like any other. All of these return NULL
// if they are cancelled; `cancel` may be NULL.
#ifndef NUMPRE_SOLVE_TRIM_H
#define NUMPRE_SOLVE_TRIM_H

#include "solve/walk.h"

// Only the steps that fill the cell; with a digit, those that place or remove that candidate.
// It ends as ENDING_ANSWERED. If the solve never gets that far, it is the whole solve.
Walk *walk_why(const Puzzle *puzzle, const WalkOptions *options, int cell, int digit,
               const atomic_bool *cancel);

// A solve with few steps beyond singles, and none that rates above the puzzle. Its grade is still
// the puzzle's. For a puzzle that cannot be solved, it is the ordinary walk.
Walk *walk_short(const Puzzle *puzzle, const WalkOptions *options, const atomic_bool *cancel);

// A solved walk without the deductions that it turns out not to need.
Walk *walk_without_waste(const Walk *solved, const atomic_bool *cancel);

#endif

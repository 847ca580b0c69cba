// Makes puzzles to order.
#ifndef NUMPRE_GENERATE_GENERATE_H
#define NUMPRE_GENERATE_GENERATE_H

#include "base/random.h"
#include "generate/budget.h"
#include "generate/request.h"
#include "solve/solver.h"

// The random numbers of one puzzle in a series.
Random random_for(uint64_t seed, uint64_t index);

// Puzzle `index` of the series that the request and the seed define, the same on any machine.
// The request must have no refusal. False if the search reached its bound or was cancelled.
// The caller releases the geometry of a puzzle that was made.
bool generate_puzzle(Solver *solver, const Request *request, uint64_t seed, uint64_t index,
                     Watch watch, Puzzle *puzzle);

#endif

// A quick gauge for the very hardest puzzles, whose real solve is too slow to search with.
#ifndef NUMPRE_GENERATE_RESISTANCE_H
#define NUMPRE_GENERATE_RESISTANCE_H

#include "board/puzzle.h"

// Strikes out, round after round, each candidate that singles alone refute. Returns true if
// that solves the puzzle, as forcing nets then do. `resistance` sums the candidates that each
// round began with.
bool yields_to_suppositions(const Puzzle *puzzle, int *resistance);

#endif

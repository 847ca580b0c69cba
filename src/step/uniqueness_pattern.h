#ifndef NUMPRE_STEP_UNIQUENESS_PATTERN_H
#define NUMPRE_STEP_UNIQUENESS_PATTERN_H

#include "board/geometry.h"

// How a rectangle escapes the deadly pattern that its step lists. The values are the types by
// which players know them. The roof is the corners that have extra candidates.
typedef enum {
    ESCAPE_ONE_CORNER = 1, // the roof is one corner
    ESCAPE_ONE_DIGIT,      // it has one extra digit, and lies along a side
    ESCAPE_SUBSET,         // its extra digits complete a naked subset
    ESCAPE_LOCKED_SIDE,    // a house has one of the two digits only in the roof
    ESCAPE_ONE_DIGIT_BENT, // it has one extra digit, in opposite corners
    ESCAPE_LOCKED_LINES,   // two parallel lines have one of the two digits only in the corners
    ESCAPE_HIDDEN,         // so have the two lines through one corner
} Escape;

// The step's truths say the rest: the cells of a subset, or the houses that lock a digit.
typedef struct {
    Escape escape;
    CellSet roof;
    DigitSet extras;
    int house; // of a subset
} Uniqueness;

#endif

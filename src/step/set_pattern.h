// Patterns made of cells and their digits: subsets, wings and almost locked sets.
#ifndef NUMPRE_STEP_SET_PATTERN_H
#define NUMPRE_STEP_SET_PATTERN_H

#include "board/geometry.h"

// Some cells of one house, and the digits that go with them.
typedef struct {
    uint8_t house;
    PlaceSet places;
    DigitSet digits;
} DigitGroup;

// XY-Wing and XYZ-Wing.
typedef struct {
    int pivot, pincers[2];
    int digit; // the one that is eliminated
} Wing;

// Two almost locked sets: ALS-XZ and WXYZ-Wing.
typedef struct {
    DigitGroup sets[2];
    DigitSet restricted; // the one or two digits that only one of the sets can hold
} SetPair;

typedef struct {
    DigitGroup core, in_line, in_block;
} SueDeCoq;

typedef struct {
    int stem;
    DigitGroup petals[MAX_SIZE]; // [digit of the stem]
} Blossom;

#endif

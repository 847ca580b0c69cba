// Positions drawn on an empty grid, so that a test shows its pattern and nothing else.
#ifndef NUMPRE_TESTS_SKETCH_H
#define NUMPRE_TESTS_SKETCH_H

#include "support/support.h"

// A sketch is a list of limits on an empty 9x9 grid:
//
//     r2=37     row 2 has 1 only in its 3rd and 7th cells; likewise c2 and b2
//     5r2=37    the same for the digit 5
//     r2c3=15   r2c3 has only the candidates 1 and 5
typedef struct {
    TechniqueId technique;
    const char *sketch;
    const char *conclusions;
    const char *words;     // a part of the explanation
    const char *near_miss; // a sketch in which the technique finds nothing
} SketchCase;

void assert_sketch_case(const SketchCase *test);

#endif

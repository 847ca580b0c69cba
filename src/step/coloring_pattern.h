#ifndef NUMPRE_STEP_COLORING_PATTERN_H
#define NUMPRE_STEP_COLORING_PATTERN_H

#include "board/geometry.h"

enum {
    MAX_COLORED = 64
};

typedef struct {
    Candidate candidate;
    uint8_t color;
} ColoredCandidate;

// Candidates joined by strong links, in colours of which exactly one is true throughout.
typedef struct {
    int count;
    ColoredCandidate members[MAX_COLORED];
} Coloring;

#endif

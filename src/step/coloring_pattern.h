// Candidates joined by strong links, in opposite colours of which exactly one is true throughout.
#ifndef NUMPRE_STEP_COLORING_PATTERN_H
#define NUMPRE_STEP_COLORING_PATTERN_H

#include "step/truth.h"

enum {
    MAX_COLORED = 48
};

typedef struct {
    Candidate candidate;
    Truth link;     // has only this candidate and its parent left
    uint8_t parent; // an earlier member; a network's first member is its own parent
    uint8_t color;  // 0 and 1 are opposites; so are 2 and 3, in a second network
} ColoredCandidate;

// What the colours show, and which members are its witnesses.
typedef enum {
    COLORS_TRAP,       // one of each colour: remove what both rule out
    COLORS_CLASH,      // two rivals of colour 0, which is false
    COLORS_EMPTY_CELL, // colour 0 is false: it has a rival for each candidate of `cell`, in order
    COLORS_BRIDGE,     // colours 0, 1, 2 and 3: 0 sees 2, so remove what 1 and 3 both rule out
    COLORS_SEE_BOTH,   // colours 0, 0, 2 and 3: one 0 sees 2 and the other 3, so 0 is false
} ColoringKind;

// Only the part of each network that the conclusion needs, branch by branch.
typedef struct {
    ColoringKind kind;
    int cell;
    int count, witness_count;
    ColoredCandidate members[MAX_COLORED];
    Candidate witnesses[MAX_SIZE];
} Coloring;

#endif

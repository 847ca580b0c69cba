// Forcing chains and nets: a proof by supposition, as a list of lines.
#ifndef NUMPRE_STEP_NET_PATTERN_H
#define NUMPRE_STEP_NET_PATTERN_H

#include "step/truth.h"

enum {
    MAX_NET_LINES = 2048,
    MAX_NET_DEPTH = 3
};

typedef enum {
    NET_SUPPOSE,  // opens a supposition: the candidate is true
    NET_FORCE,    // the truth has only the candidate left, so that is true
    NET_CONFLICT, // the truth has nothing left: the innermost supposition is false, and closes
} NetLineKind;

typedef struct {
    uint8_t kind;  // a NetLineKind
    uint8_t depth; // 0 within the first supposition
    Truth truth;
    Candidate candidate; // for a conflict, the supposition that it refutes
} NetLine;

typedef struct {
    int length;
    const NetLine *lines; // borrowed from the finder, or owned by the StepList that holds the step
} Net;

#endif

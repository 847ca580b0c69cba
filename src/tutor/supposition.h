// Follows what a supposition forces, by singles alone. It serves the cases of a lesson and the
// reason why an answer is false.
#ifndef NUMPRE_TUTOR_SUPPOSITION_H
#define NUMPRE_TUTOR_SUPPOSITION_H

#include "explain/teller.h"

enum {
    // These stand where a Truth does.
    ESCAPE = TRUTH_LIMIT, // some cell of the deadly pattern holds a digit from outside it
    SUPPOSED,
    NO_CONFLICT,

    NO_CANDIDATE = MAX_CANDIDATES,
    IS_MET = -1,
    MAX_WAYS = 64,
};

typedef struct {
    Candidate candidate;
    Truth because; // had only this way left, or SUPPOSED
} Inference;

// A plain value.
typedef struct {
    const Position *position;
    const Step *step; // whose truths may be used; NULL for every truth of the position
    Candidate denied; // supposed false, or NO_CANDIDATE
    Truth conflict;   // has no way left, or NO_CONFLICT
    int length;
    Inference trail[MAX_CELLS];
} Supposition;

void supposition_start(Supposition *supposition, const Position *position, const Step *step);
void suppose(Supposition *supposition, Candidate candidate);
// Adds what is forced, the most direct first, until nothing is or there is a conflict.
void supposition_follow(Supposition *supposition);

// The truths in use, ESCAPE among them. Returns the count.
int supposition_truths(const Supposition *supposition, Truth truths[TRUTH_LIMIT]);
// The candidates that could still meet a truth: their count, or IS_MET.
int supposition_ways(const Supposition *supposition, Truth truth, Candidate ways[MAX_WAYS]);
// Whether every conclusion of the step has followed.
bool supposition_concludes(const Supposition *supposition);
// Drops the inferences that neither the step's conclusions nor, failing those, the conflict need.
void supposition_trim(Supposition *supposition);

// Adds to the current beat each forced inference, and the conflict if there is one.
void tell_consequences(Teller *teller, const Supposition *supposition);

#endif

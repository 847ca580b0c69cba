// What a supposition forces by singles, trimmed and told. It serves the cases of a lesson and the
// reason why an answer is false. The forcing techniques' Supposer works out what is forced.
#ifndef NUMPRE_TUTOR_PRACTICE_TRAIL_H
#define NUMPRE_TUTOR_PRACTICE_TRAIL_H

#include "tutor/practice/example.h"
#include "words/teller.h"

enum {
    // Stands where a Truth does: some cell of the deadly pattern holds a digit from outside it.
    ESCAPE = NO_TRUTH + 1
};

typedef struct {
    Candidate candidate;
    Truth because; // had only this way left, or NO_TRUTH if it is supposed
} Inference;

// A plain value.
typedef struct {
    const Position *position;
    const Step *step; // whose truths may be used; NULL for every truth of the position
    Truth conflict;   // has no way left, or NO_TRUTH
    int length;
    Inference inferences[MAX_CELLS];
} Trail;

// Supposes the candidate true, or false, and adds what is forced, the most direct first, until
// nothing is or there is a conflict.
void trail_follow(Trail *trail, const Position *position, const Step *step, Candidate candidate,
                  bool is_true);

// The ways that a truth, or ESCAPE, had before anything was supposed.
void trail_ways(const Position *position, const Step *step, Truth truth, Ways *ways);
// Whether every conclusion of the step has followed.
bool trail_concludes(const Trail *trail);
// Drops the inferences that neither the step's conclusions nor, failing those, the conflict need.
void trail_trim(Trail *trail);

// Adds to the current beat each forced inference, and the conflict if there is one.
void tell_consequences(Teller *teller, const Trail *trail);
// Its sentences, without the picture.
void tell_inference(Teller *teller, Inference inference);
void tell_conflict(Teller *teller, Truth conflict, Role role);

#endif

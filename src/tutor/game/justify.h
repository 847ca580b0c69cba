// The easiest reason that a player could have had for a move.
#ifndef NUMPRE_TUTOR_GAME_JUSTIFY_H
#define NUMPRE_TUTOR_GAME_JUSTIFY_H

#include "solve/solver.h"

typedef struct {
    Candidate candidate;
    bool is_placement; // else its removal
} MoveClaim;

// Where to search, and where the steps that are found are kept.
typedef struct {
    Solver *solver;
    const Definition *unique;
    const atomic_bool *cancel;
    StepList *kept;
} ReasonSearch;

// The step that people find easiest in the position, or NULL.
const Step *easiest_for_a_person(const ReasonSearch *search, const Position *position);

// The easiest step that proves a true claim, or leaves it a single. NULL if there is none within
// reason. People keep Locked Candidates and subsets in their heads, so these may come first:
// `position` then becomes the one in which the step stands.
const Step *find_reason_for(const ReasonSearch *search, Position *position, MoveClaim claim);
// The same among the steps of one technique, in this very position.
const Step *find_reason_by(const ReasonSearch *search, const Position *position,
                           TechniqueId technique, MoveClaim claim);

#endif

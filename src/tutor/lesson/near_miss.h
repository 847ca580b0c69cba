// A diagram and a conclusion that someone draws from it, rightly or by a usual mistake.
#ifndef NUMPRE_TUTOR_LESSON_NEAR_MISS_H
#define NUMPRE_TUTOR_LESSON_NEAR_MISS_H

#include "tutor/practice/diagram.h"

typedef enum {
    FLAW_NONE,
    FLAW_GIVEN,      // a cell of a deadly pattern is a given
    FLAW_MOVED_LINE, // part of the pattern lies in other blocks
    FLAW_EXTRA_WAY,  // a house has one more place, or a cell one more candidate
    FLAW_NO_BLOCKER, // a digit that a single needs is not on the grid
    FLAW_WRONG_AIM,  // the pattern is sound, but another candidate is removed
    FLAW_GUESS,      // the pattern is sound, but one of its cases is taken for certain
    FLAW_COUNT
} Flaw;

typedef struct {
    Flaw flaw;
    Position position; // as it is drawn
    int digit;         // as in a Diagram
    Step claim;        // the truths of the pattern, and one conclusion
    // With a flaw: a full grid that agrees with all that is drawn, and not with the conclusion.
    Solution counterexample;
    // For a given or an extra way: the candidate at fault, and the house that has it as a place.
    Candidate spoiler;
    int house;
    // For a moved line: cells that saw each other and no longer do; or the cell of a deadly
    // pattern that is alone in `house`, and NO_CELL.
    int one, other;
} NearMiss;

void near_miss_claim(NearMiss *miss, Candidate candidate, bool places);
// Whether the verifier proves the claim, and some full grid agrees with what is drawn.
bool near_miss_is_proved(NearMiss *miss);
// Whether the verifier refuses it, and a counterexample shows that nothing else drawn proves it.
// If the claim's pattern `is_deadly` still, the counterexample escapes it.
bool near_miss_is_refuted(NearMiss *miss, bool is_deadly);

// All that a reader may take from the drawing: a blank cell holds anything, except that the
// claim's houses have all their places drawn.
Position near_miss_knowledge(const NearMiss *miss);

// Small patterns are drawn from their truths, and so can be moved. Others keep their own figure.
bool is_drawn_from_truths(const Step *step);

#endif

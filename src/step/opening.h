// What a step opens up: the singles that its eliminations leave behind.
#ifndef NUMPRE_STEP_OPENING_H
#define NUMPRE_STEP_OPENING_H

#include "step/step.h"

enum {
    MAX_OPENINGS = 16
};

typedef struct {
    Truth truth;
    Candidate candidate; // the one way left to meet it
} Opening;

// Each candidate comes once, a cell's last candidate before a digit's last place. Returns the
// count.
int step_openings(const Step *step, const Position *before, Opening openings[MAX_OPENINGS]);
// Whether its eliminations leave some digit one place in the house.
bool step_opens_house(const Step *step, const Position *before, int house);

#endif

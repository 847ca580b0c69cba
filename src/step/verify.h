// Proves any step from its truths alone. It shares no logic with the finders, and never reads
// a step's pattern.
#ifndef NUMPRE_STEP_VERIFY_H
#define NUMPRE_STEP_VERIFY_H

#include "board/diagnosis.h"
#include "step/step.h"

// `unique` is the puzzle's definition if it has exactly one solution, else NULL.
bool verify_step(const Step *step, const Position *position, const Definition *unique);

#endif

// A step rests on the earlier steps that removed candidates from its truths. So it can move to a
// position in which fewer steps were taken, as long as its truths are as narrow there.
#ifndef NUMPRE_SOLVE_DEPENDENCY_H
#define NUMPRE_SOLVE_DEPENDENCY_H

#include "solve/solver.h"

// In both functions, `position` has every candidate of `origin`, where the step was found.

// Whether the step's proof stands in the position. A single may have any of the allowed reasons.
bool step_stands(const Step *step, const Position *origin, const Position *position,
                 TechniqueSet allowed);

// For a step that stands: the same deduction as it is rightly told in the position, where it may
// eliminate more or have another name. Adds that to `found`, and returns it; or returns NULL if
// its pattern is not there.
const Step *step_restate(Solver *solver, const Step *step, const Position *origin,
                         const Position *position, const StepQuery *query, StepList *found);

#endif

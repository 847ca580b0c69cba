// An exercise, with a step that the solver found there and the verifier proved.
#ifndef NUMPRE_TUTOR_PRACTICE_EXAMPLE_H
#define NUMPRE_TUTOR_PRACTICE_EXAMPLE_H

#include "bank/exercise.h"
#include "step/step_list.h"
#include "technique/list.h"

typedef struct {
    Exercise exercise;
    const Step *step; // the technique's easiest that nothing simpler gives
    StepList *keeper;
} Example;

// NULL if the technique has no such step in the position.
Example *example_new(const Exercise *exercise);
// With a step that is known already.
Example *example_of_step(const Exercise *exercise, const Step *step);
void example_free(Example *example);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Example, example_free)

// As its descriptor numbers it.
int example_form(const Example *example);

// Whether it is answered by placing a digit, rather than by removing a candidate.
static inline bool example_places(const Example *example)
{
    return !example->step->elimination_count;
}

// The same, where the step is yet to be found.
bool exercise_places(const Exercise *exercise);

// Whether it is a subset or a fish without fins: so many cells or lines, which take up so many
// digits or other lines.
bool step_is_matching(const Step *step);

// Some candidates, each at most once.
typedef struct {
    int count;
    Candidate at[MAX_CANDIDATES];
} Ways;

// Adds the ways to meet a truth.
void ways_add_truth(Ways *ways, const Position *position, Truth truth);
// Adds the ways out of the step's deadly pattern.
void ways_add_extras(Ways *ways, const Position *position, const Step *step);
// Adds both, for all the step's truths: what its pattern is made of.
void ways_add_pattern(Ways *ways, const Position *position, const Step *step);
bool ways_have(const Ways *ways, Candidate candidate);
int ways_count_rivals(const Ways *ways, const Geometry *geometry, Candidate candidate);
CellSet ways_cells(const Ways *ways);

#endif

// What a learner who removed the wrong candidate was probably thinking of.
#ifndef NUMPRE_TUTOR_SLIPS_H
#define NUMPRE_TUTOR_SLIPS_H

#include "explain/teller.h"
#include "generate/exercise.h"

// Adds to the current beat, if the removal looks like a usual slip with one of the techniques.
void tell_likely_slip(Teller *teller, const Exercise *exercise, TechniqueSet among,
                      Candidate removed);

#endif

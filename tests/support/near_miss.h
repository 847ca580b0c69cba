// Real positions in which a pattern hangs on one candidate.
#ifndef NUMPRE_TESTS_NEAR_MISS_H
#define NUMPRE_TESTS_NEAR_MISS_H

#include "support/support.h"

typedef struct {
    TechniqueId technique;
    const char *position; // a library line in which the technique finds nothing
    const char *spoiler;  // digit, row and column: without this candidate it applies
    const char *conclusions;
    const char *words; // a part of the title or the explanation
} NearMiss;

void assert_near_miss(const NearMiss *test);

#endif

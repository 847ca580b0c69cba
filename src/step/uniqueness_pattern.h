#ifndef NUMPRE_STEP_UNIQUENESS_PATTERN_H
#define NUMPRE_STEP_UNIQUENESS_PATTERN_H

#include "board/geometry.h"

// How a step escapes the deadly pattern that it lists.
typedef struct {
    int type;
} Uniqueness;

#endif

#ifndef NUMPRE_STEP_FISH_PATTERN_H
#define NUMPRE_STEP_FISH_PATTERN_H

#include "board/geometry.h"

enum {
    MAX_FISH = 4
};

// The digit's places in the base houses all lie in the cover houses, but for the fins.
typedef struct {
    int digit, size;
    int base[MAX_FISH], cover[MAX_FISH];
    CellSet fins;
} Fish;

#endif

// The shapes that techniques find. A pattern lets a step be told and drawn; the proof needs
// only the step's truths.
#ifndef NUMPRE_STEP_PATTERN_H
#define NUMPRE_STEP_PATTERN_H

#include "step/chain_pattern.h"
#include "step/coloring_pattern.h"
#include "step/fish_pattern.h"
#include "step/net_pattern.h"
#include "step/set_pattern.h"
#include "step/uniqueness_pattern.h"

// Pointing and claiming.
typedef struct {
    int line, block, digit;
} Intersection;

// Which member holds follows from the step's technique. Singles have none.
typedef union {
    Intersection intersection;
    DigitGroup subset;
    Fish fish;
    Wing wing;
    WWing w_wing;
    BentSet bent_set;
    SetPair set_pair;
    SueDeCoq sue_de_coq;
    Blossom blossom;
    Coloring coloring;
    Uniqueness uniqueness;
    Chain chain;
    Net net;
} Pattern;

#endif

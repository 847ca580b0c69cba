// The identity of each technique. technique/table.h holds everything else about them.
#ifndef NUMPRE_STEP_TECHNIQUE_ID_H
#define NUMPRE_STEP_TECHNIQUE_ID_H

#include <stdbool.h>
#include <stdint.h>

// In order of difficulty, which is the order the solve tries them in.
typedef enum {
    FULL_HOUSE,
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    X_WING,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    SKYSCRAPER,
    TWO_STRING_KITE,
    TURBOT_FISH,
    XY_WING,
    FINNED_X_WING,
    SASHIMI_X_WING,
    EMPTY_RECTANGLE,
    XYZ_WING,
    UNIQUE_RECTANGLE,
    AVOIDABLE_RECTANGLE,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    FINNED_SWORDFISH,
    SASHIMI_SWORDFISH,
    WXYZ_WING,
    BUG,
    FINNED_JELLYFISH,
    SASHIMI_JELLYFISH,
    REMOTE_PAIR,
    SIMPLE_COLORING,
    W_WING,
    HIDDEN_RECTANGLE,
    SUE_DE_COQ,
    ALS_XZ,
    X_CHAIN,
    MULTI_COLORING,
    XY_CHAIN,
    AIC,
    MEDUSA_3D,
    FRANKEN_FISH,
    MUTANT_FISH,
    ALS_XY_WING,
    ALS_CHAIN,
    DEATH_BLOSSOM,
    FORCING_CHAIN,
    FORCING_NET,
    NESTED_NET,
    TECHNIQUE_COUNT,
} TechniqueId;

typedef uint64_t TechniqueSet;

#define ALL_TECHNIQUES (((TechniqueSet)1 << TECHNIQUE_COUNT) - 1)

static inline TechniqueSet technique_bit(TechniqueId technique)
{
    return (TechniqueSet)1 << technique;
}

static inline bool has_technique(TechniqueSet set, TechniqueId technique)
{
    return (set >> technique) & 1U;
}

static inline bool is_single(TechniqueId technique)
{
    return technique <= NAKED_SINGLE;
}

// Visits the members of a set, easiest first.
#define FOR_EACH_TECHNIQUE(technique, set)                                                         \
    for (TechniqueId technique = FULL_HOUSE; (technique) < TECHNIQUE_COUNT; (technique)++)         \
        if (has_technique(set, technique))

#endif

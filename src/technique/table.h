// The one table of techniques and their families.
#ifndef NUMPRE_TECHNIQUE_TABLE_H
#define NUMPRE_TECHNIQUE_TABLE_H

#include "technique/search.h"

typedef enum {
    FAMILY_SINGLES,
    FAMILY_LOCKED,
    FAMILY_SUBSET,
    FAMILY_FISH,
    FAMILY_SINGLE_DIGIT,
    FAMILY_WING,
    FAMILY_COLORING,
    FAMILY_UNIQUENESS,
    FAMILY_CHAIN,
    FAMILY_ALS,
    FAMILY_FORCING,
    FAMILY_COUNT,
} FamilyId;

typedef struct {
    const char *id;      // as on the command line and in JSON; never translated
    const char *title;   // to be passed through _()
    const char *aliases; // separated by commas
} Name;

typedef struct {
    Name name;
    FamilyId family;
    // In tenths. A step rates from `rating` to `top_rating`, or lower where Sudoku Explainer
    // discounts it for revealing a single directly.
    int rating, top_rating;
    int order; // the cells of a subset or the base houses of a fish; else 0
    Finder *find;
} Technique;

extern const Technique techniques[TECHNIQUE_COUNT];
extern const Name families[FAMILY_COUNT];

TechniqueSet family_techniques(FamilyId family);
// What a solve uses unless told otherwise: all but the costly and rarely useful complex fish.
TechniqueSet default_techniques(void);

// How hard a step is to find: its rating, without any discount.
static inline int step_difficulty(const Step *step)
{
    int usual = techniques[step->technique].rating;
    return step->rating > usual ? step->rating : usual;
}

#endif

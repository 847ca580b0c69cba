// The written part of each lesson. Everything is untranslated, to be passed through _() and
// say(): {count} is the size of a subset or a fish, and {a}, {b} and {c} are any three digits.
#ifndef NUMPRE_TUTOR_NOTES_H
#define NUMPRE_TUTOR_NOTES_H

#include "technique/table.h"

enum {
    MAX_PARAGRAPHS = 4
};

// Unused paragraphs are NULL.
typedef const char *Paragraphs[MAX_PARAGRAPHS];

// Several sizes of one idea share their notes. `why` and `trap` stand under a grid, so they
// have room for four lines.
typedef struct {
    TechniqueSet techniques;
    const char *idea; // follows the rule, and brings in the technique's own words
    const char *why;
    Paragraphs how_to_look;
    const char *trap; // the usual mistake, told after the near miss
} TechniqueNotes;

typedef struct {
    Paragraphs idea;
    TechniqueId sample; // the member that is shown as a first taste
    const char *how_to_look;
} FamilyNotes;

// Each ends with an entry that has no techniques.
extern const TechniqueNotes first_notes[];
extern const TechniqueNotes one_digit_notes[];
extern const TechniqueNotes cell_pattern_notes[];
extern const TechniqueNotes chain_notes[];

extern const FamilyNotes family_notes[FAMILY_COUNT];

const TechniqueNotes *technique_notes(TechniqueId technique);

// technique_bit(), as a constant expression.
#define ONLY(technique) ((TechniqueSet)1 << (technique))

#endif

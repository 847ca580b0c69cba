// The frame of every technique that looks at one digit at a time. Most steps of a solve change
// few digits, so what is known to fail for a digit is remembered until its places change.
#ifndef NUMPRE_TECHNIQUE_COMMON_DIGIT_SEARCH_H
#define NUMPRE_TECHNIQUE_COMMON_DIGIT_SEARCH_H

#include "technique/technique.h"

typedef struct {
    Search *search;
    const Position *position;
    const Geometry *geometry;
    TechniqueId technique;
    int digit;
    CellSet holders;
    CellSet suspects;    // no argument from this digit alone can remove it from any other cell
    bool may_bear_fruit; // else the technique is not tried again until the places change
} DigitSearch;

// Returns false to stop. Whether it offers anything must depend on the digit's places alone; one
// that leaves steps out for another reason, such as the ceiling, sets `may_bear_fruit`.
typedef bool DigitFinder(DigitSearch *digits);

void search_each_digit(Search *search, TechniqueId technique, DigitFinder *find);

// The memory alone, for a finder that does not offer its steps digit by digit.
unsigned digits_to_search(Search *search, TechniqueId technique);
void note_fruitless(Search *search, TechniqueId technique, int digit);

static inline bool offer_for_digit(DigitSearch *digits, const Step *step)
{
    digits->may_bear_fruit = true;
    return offer(digits->search, step);
}

#endif

// The first stage of a search: going through things of one sort, and keeping those that have few
// choices. The sort follows from the truths of the step that is to be found.
#ifndef NUMPRE_TUTOR_LESSON_SIEVE_H
#define NUMPRE_TUTOR_LESSON_SIEVE_H

#include "words/teller.h"

typedef enum {
    SIFT_CELLS,   // of a house, or of the grid
    SIFT_DIGITS,  // of a house
    SIFT_HOUSES,  // for a digit
    SIFT_ENTRIES, // the filled cells that are no givens; it has no truths
} Sifting;

typedef struct {
    Sifting sifting;
    int house, digit; // NO_HOUSE and NO_DIGIT where there is none
    HouseKind kind;   // of the houses; HOUSE_KINDS for all
    int most;         // choices, in what is kept
    int count;
    Truth truths[MAX_CELLS]; // all that are gone through
} Sieve;

void sieve_for_step(Sieve *sieve, const Step *step, const Position *position);
bool sieve_keeps(const Sieve *sieve, const Position *position, Truth truth);

// Adds to the current beat what to go through.
void tell_sieve_plan(Teller *teller, const Sieve *sieve);
// Adds a beat that says, and marks, what is kept.
void tell_sifting(Teller *teller, const Sieve *sieve);

// One truth, as a searcher meets it.
void show_ways(Teller *teller, Truth truth, Role role);
// Its cell or its house. ROLE_THIRD is for one that is only being tried.
void tint_truth(Teller *teller, Truth truth, Role tint, const char *legend);
void tell_ways(Teller *teller, Truth truth);

#endif

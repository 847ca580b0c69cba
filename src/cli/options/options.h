// What the command line asks for, checked and with its defaults filled in.
#ifndef NUMPRE_CLI_OPTIONS_OPTIONS_H
#define NUMPRE_CLI_OPTIONS_OPTIONS_H

#include "cli/options/arguments.h"
#include "solve/walk.h"
#include "technique/names.h"
#include "words/notation.h"

// In the order of the choices of --color.
typedef enum {
    WHEN_AUTO,
    WHEN_ALWAYS,
    WHEN_NEVER
} When;

// The cell and the candidate of --why. Only a puzzle can say whether it has them.
typedef struct {
    int row, column;   // from 0
    const char *digit; // as written; NULL to ask about the cell
} WhyOption;

// Strings are borrowed from the Arguments, and NULL where not given.
typedef struct {
    bool has[OPTION_COUNT];   // which options were given: all there is to know of a switch
    int choice[OPTION_COUNT]; // the index of the value among those that the table gives; else 0
    Mode mode;
    Format format;
    const char *operand, *example, *encoding, *output, *pattern, *title, *key;
    long puzzle;        // from 1; 0 for all
    int step;           // from 1; 0 for all, or if the option is given, for the puzzle alone
    int pick, per_page; // 0 if not given
    const Geometry *box;
    int jigsaw_size; // from a --box that only a jigsaw can have, such as 7x1; else 0
    unsigned variants;
    const char *candidates; // as written; `notation` has what it means
    Notation notation;
    WalkOptions walk; // `focus` is --technique
    WhyOption why;
    const char *topic; // of --learn or --practice
    long generate_count;
    int min_rating, max_rating; // in tenths; 0 and NO_CEILING by default
    int min_givens, max_givens; // 0 and MAX_CELLS by default
    uint64_t seed;
    int jobs;
    bool use_color; // --color, NO_COLOR and the terminal, taken together
} Options;

#endif

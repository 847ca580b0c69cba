// How a step is found: what to scan for, where to start, and then its pieces one by one. All of it
// follows from the step's truths, so it serves every technique. Each tell_ function adds to the
// current beat.
#ifndef NUMPRE_TUTOR_GAME_CLUES_H
#define NUMPRE_TUTOR_GAME_CLUES_H

#include "words/teller.h"

typedef enum {
    SCAN_HOUSE,
    SCAN_DIGITS,
    SCAN_SWAPS,       // two digits that could change places
    SCAN_SMALL_CELLS, // those with few candidates
    SCAN_COUNTS,      // of the candidates in every cell
    SCAN_ONE_CELL,    // for a supposition
} Scan;

typedef struct {
    Scan scan;
    int house, digit; // what the cells are, or NO_HOUSE and NO_DIGIT
    CellSet cells;
    DigitSet digits; // the candidates that matter in them
} Whereabouts;

Whereabouts step_whereabouts(const Step *step, const Position *position);
// The cells of a step's truths and of its deadly pattern.
CellSet cells_argued_from(const Step *step, const Position *position);

// What to scan for, with the view that helps.
void tell_where_to_look(Teller *teller, const Step *step);
// The technique, its rule, and the first piece. It names the {technique}.
void tell_technique(Teller *teller, const Step *step);

int step_piece_count(const Step *step, const Position *position);
// Draws the first `count` pieces, two or more, and tells the last of them.
void tell_pieces(Teller *teller, const Step *step, int count);

// If one of the cell's houses has the digit in `position`, draws and names that {house} and its
// {blocker}.
bool show_blocker(Teller *teller, const Position *position, Candidate candidate);

#endif

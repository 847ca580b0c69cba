// Sentences and strokes that the tellings of wings, rectangles and sets share.
#ifndef NUMPRE_EXPLAIN_SET_WORDS_H
#define NUMPRE_EXPLAIN_SET_WORDS_H

#include "explain/teller.h"

// The last beat of a step that shows that one of the cells holds the digit. The message says so,
// and may use {holders} and {digit}.
void conclude_one_holds(Teller *teller, CellSet cells, int digit, const char *message);
// The last beat of a step whose digits are all known to be used.
void conclude_all_used(Teller *teller);

// Marks what one case supposes or forces: that all the cells hold the digit, none, or one.
void show_supposed(Teller *teller, CellSet cells, int digit);
void show_excluded(Teller *teller, CellSet cells, int digit);
void show_held(Teller *teller, CellSet cells, int digit);

// The cells of a set that have the digit.
static inline CellSet holders_in(const Teller *teller, CellSet cells, int digit)
{
    return cells_and(cells, teller->position->holders[digit]);
}

#endif

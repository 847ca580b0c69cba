// Sentences and strokes that the tellings of wings, rectangles, sets and chains share.
#ifndef NUMPRE_WORDS_SET_WORDS_H
#define NUMPRE_WORDS_SET_WORDS_H

#include "words/teller.h"

// The claim that a digit stands in one of some cells.
typedef struct {
    CellSet cells;
    int digit;
} Claim;

// Once it is told that one of the cells holds the digit: says which of the step's victims see all
// its places among them, if any do.
void tell_sight(Teller *teller, CellSet cells, int digit);
// Once it is told that one of two claims is true: says which eliminations follow, and why.
void tell_either(Teller *teller, Claim one, Claim other);
// The digits are all known to stand in the cells: says where, for each that costs some cell a
// candidate.
void tell_used_digits(Teller *teller, CellSet cells, unsigned digits);

// The first beat of a step that will show that one of the cells holds the digit.
void announce_one_holds(Teller *teller, CellSet cells, int digit);
// Its last beat. The message, which may be NULL, says so, and may use {holders} and {digit}.
void conclude_one_holds(Teller *teller, CellSet cells, int digit, const char *message);
// The last beat of a step that shows that the cells hold all the digits.
void conclude_all_used(Teller *teller, CellSet cells, unsigned digits);

// False if there is none: on a variant grid, cells may all see each other by different houses.
bool name_common_house(Teller *teller, const char *name, CellSet cells);

// The letter for a set. On a large grid it passes over the letters that are digits.
char set_tag(const Teller *teller, int index);
// Names {set}, {cells}, {house} and {digits}.
void name_set(Teller *teller, DigitGroup set, int index);
// Names a set and draws it. `earlier` is the cells of the sets drawn so far, and gains these.
void present_set(Teller *teller, DigitGroup set, int index, CellSet *earlier, const char *legend);
// Presents an almost locked set and lists its cells and digits.
void tell_almost_locked_set(Teller *teller, DigitGroup set, int index, CellSet *earlier);

// Marks what one case supposes or forces: that all the cells hold the digit, none, or one.
void show_supposed(Teller *teller, CellSet cells, int digit);
void show_excluded(Teller *teller, CellSet cells, int digit);
void show_held(Teller *teller, CellSet cells, int digit);
// A group's link starts from its first cell.
void show_link_between(Teller *teller, ChainNode from, ChainNode to, Role role);

// The cells of a set that have the digit.
static inline CellSet holders_in(const Teller *teller, CellSet cells, int digit)
{
    return cells_and(cells, teller->position->holders[digit]);
}

#endif

// The first lesson: the rules, and the words that every other lesson uses.
#ifndef NUMPRE_TUTOR_LESSON_BASICS_H
#define NUMPRE_TUTOR_LESSON_BASICS_H

#include "tutor/lesson/pages.h"

void add_basics_lesson(const Author *author);

// An easy puzzle on the author's kind of grid, at its start.
void easy_puzzle(const Author *author, Exercise *exercise);
// An open cell with several candidates, near the middle, and off the diagonal so that its row
// and its column have different numbers.
int sample_cell(const Position *position);
// Adds a beat that tints all that a cell sees. `words` may name the {cell} and the {count} of
// those.
void tell_peers(Teller *teller, int cell, const char *words);

#endif

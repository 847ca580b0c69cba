// The puzzles of puzzles/, which are built into the program.
#ifndef NUMPRE_BANK_BUNDLED_H
#define NUMPRE_BANK_BUNDLED_H

#include "board/puzzle.h"
#include "technique/id.h"

// The named puzzles, easiest first and then the other sizes.
int bundled_count(void);
const char *bundled_name(int index);
// One line, translated.
const char *bundled_description(int index);
// Its title is its description.
void bundled_puzzle(int index, Puzzle *puzzle);

// Takes a bundled puzzle's name, or the id of any technique or family. `focus` may be NULL; it
// receives the techniques that the puzzle is there to show, or 0 for a puzzle like "easy".
bool bundled_find(const char *name, Puzzle *puzzle, TechniqueSet *focus);

#endif

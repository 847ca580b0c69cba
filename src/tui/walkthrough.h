// The walkthrough: a solve replayed on the grid, forwards and backwards.
#ifndef NUMPRE_TUI_WALKTHROUGH_H
#define NUMPRE_TUI_WALKTHROUGH_H

#include "tui/tui.h"

// Explains a puzzle from where it stands, with the session's options. `focus` may be 0.
void walk_through(Tui *tui, const Puzzle *puzzle, TechniqueSet focus);

#endif

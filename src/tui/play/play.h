// Solving by hand, with hints.
#ifndef NUMPRE_TUI_PLAY_PLAY_H
#define NUMPRE_TUI_PLAY_PLAY_H

#include "tui/frame/tui.h"
#include "tutor/game/saved.h"

// Takes up the saved game that began from this position, or begins one. False, with a notice
// for the next page, unless the puzzle has exactly one solution.
bool play_puzzle(Tui *tui, const Puzzle *puzzle);
// The same for a puzzle that exists nowhere else, and so is saved at once.
bool play_typed_puzzle(Tui *tui, const Puzzle *puzzle);
// The same again, and it opens with a hint.
bool play_typed_puzzle_with_hint(Tui *tui, const Puzzle *puzzle);
void play_game(Tui *tui, SavedGame *saved);
void review_game(Tui *tui, SavedGame *saved);

// The menus that lead to a game.
bool has_saved_game(Tui *tui);
bool has_finished_game(Tui *tui);
void continue_game(Tui *tui);
void choose_game(Tui *tui);

#endif

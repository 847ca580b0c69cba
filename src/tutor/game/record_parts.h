// The parts of a game's document. Each read_ function returns false if its part is damaged.
#ifndef NUMPRE_TUTOR_GAME_RECORD_PARTS_H
#define NUMPRE_TUTOR_GAME_RECORD_PARTS_H

#include "tutor/game/game.h"

#include <jansson.h>

// -1 unless it is a whole number from 0 to `most`.
int number_up_to(const json_t *number, int most);

// The records of docs/json.md have these three too. A classic grid's variants are NULL.
json_t *box_record(const Geometry *geometry);
json_t *variants_record(const Geometry *geometry);
json_t *digits_record(unsigned digits);
bool read_variants(const json_t *list, Rules *rules);

json_t *cell_record(const Geometry *geometry, int cell, CellState state);
// Changes the cells that are listed.
bool read_cells(const json_t *list, const Puzzle *start, CellState cells[MAX_CELLS]);

json_t *colors_record(const Geometry *geometry, const Colors *colors);
bool read_colors(const json_t *list, const Geometry *geometry, Colors *colors);

json_t *journal_record(const Game *game);
// Call it once the moves are made. If there is no journal, or a program that keeps none has played
// on since, the game keeps the one that its moves gave it.
bool read_journal(const json_t *list, Game *game);

#endif

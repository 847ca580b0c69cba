// Cells as they are written, and what they show before their alphabet is known.
#ifndef NUMPRE_FORMAT_TEXT_CELLS_H
#define NUMPRE_FORMAT_TEXT_CELLS_H

#include "format/text/tokens.h"

enum {
    WIDEST_ROW = 63
};

typedef struct {
    Token *cells; // with room for MAX_CELLS; NULL to count them only
    int count, blanks, strays, digits, letters, highest;
    uint64_t written, symbols; // a bit for each cell that is not empty, and for each symbol
    bool has_repeat;
    char blank;
} Cells;

static inline uint64_t cell_bit(int index)
{
    return index >= 0 && index <= WIDEST_ROW ? 1ULL << index : 0;
}

bool is_blank_cell(const Charset *charset, Token cell);
void add_cell(const Charset *charset, Cells *found, Token cell);
// As one cell, or as a cell for each character.
void add_word(const Charset *charset, Cells *found, Token word, bool is_one_cell);
// A cell for each field, also an empty one. The word numbered `label` is taken for prose.
void add_fields(const Charset *charset, Cells *found, const Line *line, char delimiter, int label);

// alphabet.c: a puzzle, a region map or a fault. A standard form uses 1 to 9, then A to G.
Draft *draft_of_cells(const Scan *scan, const Token *cells, int size, bool is_standard);
// NULL unless they lie in patches, as no puzzle's or solution's digits do. A damaged map does too.
Draft *draft_of_map(const Token *cells, int count);

#endif

// Which rows of a table belong to one grid, and whether they are meant as one.
#ifndef NUMPRE_FORMAT_TEXT_BLOCK_H
#define NUMPRE_FORMAT_TEXT_BLOCK_H

#include "format/text/table.h"

enum {
    FEWEST_ROWS = 3 // that show a damaged grid: fewer lines of figures may be titles
};

typedef struct {
    Table *table;
    int size, width; // of the grid, and of its rows, which may have margins or hold two grids
    const Row *first, *misfit;
    int rows, fitting;
    int jumps;               // in the count of the labels
    int left, right;         // the first and last column with something written
    int filled, highest;     // written cells, and the greatest digit
    uint64_t symbols, rules; // bit n of the second: something is drawn or left above row n
    bool has_remarks, has_blanks, ends_empty;
} Block;

// The block that begins at the row numbered `top`.
Block block_at(Table *table, int top, int size, int width);
bool is_meant_as_grid(const Block *block);
// Whether the row is written in another way than the block's second and third.
bool is_unlike(const Block *block, const Row *row);
// The length of the bands, if bits mark the start of each but the first; else 0.
int band_length(uint64_t starts, int size);

#endif

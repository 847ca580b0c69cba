// Words as cells, lines as rows, and rows as grids, under one guess at how they are cut.
#ifndef NUMPRE_FORMAT_TEXT_TABLE_H
#define NUMPRE_FORMAT_TEXT_TABLE_H

#include "format/text/tokens.h"

enum {
    // The ways to cut a line, besides at the delimiter of its fields.
    BY_CHARACTERS = 'c',
    BY_WORDS = 'w',
    BY_COLUMNS = ' ', // characters that line up, with a space for a blank
    WIDEST_ROW = 63,
    MOST_ROWS = 81, // how far a stack of grids with nothing between them is checked
};

typedef struct {
    const Scan *scan;
    const Line *line;
    bool is_standard; // its form uses 1 to 9, then A to G, whatever --symbols says
    int gap;          // from the row before: 1 for each rule, and 2 for any other line
    int count, blanks, strays, letters, highest;
    // Bit n: cell n is not empty; before it stands a bar; or what may begin a remark.
    uint64_t written, bars, breaks;
    char symbols[MAX_CELLS + 1];  // any more are only counted
    const Word *words[MAX_CELLS]; // that each is from, if any
} Cells;

typedef struct {
    const Scan *scan;
    char by;
    // What looks like no row is an empty one: a line of dashes where every cell is written, and
    // else a bare line, since rows have then lost their empty ends.
    bool has_empty_rows;
    bool has_holes;   // a blank is written as nothing, so an empty row or column may be a margin
    uint64_t columns; // that hold the cells, when it is cut by columns
    int count;
    Cells rows[MOST_ROWS + MAX_SIZE];
} Table;

// The rows that would belong to a grid of some size, and what they show.
typedef struct {
    Table *table;
    int size, width; // its rows may be wider than the grid, with labels, margins or a map
    const Cells *first, *misfit;
    int rows, fitting, highest;
    uint64_t written, labels; // a bit for each column
    bool has_blanks;
} Block;

// One way to read the coming lines.
typedef struct {
    Draft *draft, *beside; // the second, if any, is another grid in the same lines
    const Line *last;
    int weight;
    bool is_sound;
} Reading;

static inline uint64_t cell_bit(int index)
{
    return index >= 0 && index <= WIDEST_ROW ? 1ULL << index : 0;
}

// cells.c
void add_cell(Cells *cells, char symbol, const Word *word);
void add_cells(Cells *cells, const Cells *from, int first, int count);
void add_words(Cells *cells, const Word *first, const Word *end, char by);
void add_fields(Cells *cells, char delimiter);
// alphabet.c, for a square of cells.
Draft *draft_of_symbols(const Cells *cells, int size);
// count.c: a puzzle or a region map, or else why so many cells make none. The second is for cells
// on one line, and gives NULL if they are something else.
Draft *draft_of_cells(const Cells *cells);
Draft *draft_of_run(const Cells *run);
// spread.c: a puzzle in many words of one line, or NULL.
Draft *draft_of_spread(const Scan *scan, const Line *line);
// table.c. A row is cut only when it is asked for, since a pipe may have no more yet.
void table_begin(Table *table, const Scan *scan, char by, bool has_empty_rows);
const Cells *row_at(Table *table, long number);
// block.c. The second tells whether a row is more likely a title or a remark.
Block block_at(Table *table, int top, int size, int width);
bool is_unlike(const Block *block, const Cells *row);
Draft *draft_of_square(const Block *block, int left);
Draft *draft_of_damage(const Block *block);
// line.c: the puzzles and rules of one line. True if it can be no row of a grid.
bool find_on_line(const Scan *scan, const Line *line, GQueue *drafts);
// weigh.c: puts any heavier reading over several lines in `best`.
void weigh_tables(const Scan *scan, const Line *line, Reading *best);

#endif

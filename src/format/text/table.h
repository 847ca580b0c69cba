// The coming lines as rows of cells, under one guess at how they are cut.
#ifndef NUMPRE_FORMAT_TEXT_TABLE_H
#define NUMPRE_FORMAT_TEXT_TABLE_H

#include "format/text/cells.h"

enum {
    BY_CHARACTERS = 'c',
    BY_WORDS = 'w',
    BY_COLUMNS = ' ', // characters that line up, with a space for a blank
};

typedef struct {
    char by; // one of those, or the delimiter of fields
    bool labels_left, labels_right;
    // What looks like no row is an empty one: a line of dashes where every cell is written, and
    // else a bare line, since rows have then lost their empty ends.
    bool has_empty_rows;
} Cut;

typedef struct {
    const Line *line;
    int index; // of the line
    int gap;   // how far it stands from the row before: 1 for each rule, and 2 for any other line
    bool ends_empty;
    Cells found;
    int words, label, narrowest_gap;
    uint64_t bars, breaks; // bit n: before cell n stands a bar, or what may begin a remark
} Row;

typedef struct {
    Scan *scan;
    Cut cut;
    uint64_t columns; // that hold the cells, when it is cut by columns
    int count, next;  // rows so far, and the next line
    Row rows[MAX_CELLS + 1];
} Table;

// Whether a blank is written as nothing, so that an empty row or column may be a margin.
static inline bool has_holes(Cut cut)
{
    return cut.by != BY_CHARACTERS && cut.by != BY_WORDS;
}

void table_begin(Table *table, Scan *scan, Cut cut);
// NULL past the last. Lines are looked at only as far as needed, since a pipe may have no more yet.
const Row *row_at(Table *table, int number);
// Cuts the row's line anew, and stores its cells unless `cells` is NULL.
Row cut_row(const Table *table, const Row *row, Token *cells);

#endif

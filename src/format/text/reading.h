// One way to read the coming lines, and the scales on which all are weighed.
#ifndef NUMPRE_FORMAT_TEXT_READING_H
#define NUMPRE_FORMAT_TEXT_READING_H

#include "format/text/block.h"

typedef struct {
    Draft *draft;
    int line_count;       // that it takes
    int evidence;         // the rows and labels that it explains
    bool needs_soundness; // its first line looks like something else, so it must not clash
    Draft *beside;        // a second grid in the same lines, or NULL
    bool is_sound;
    int weight;
} Reading;

// Keeps the heavier of the two in `best`, and frees the other.
void weigh(const Scan *scan, Reading reading, Reading *best);
Draft *wrong_row_count(const Line *line, int rows, int size);
// With 0 expected, it names the likeliest size.
Draft *wrong_cell_count(const Line *line, int cells, int expected);

// line.c: puzzles on one line, any number of them, and the words that give their rules. Adds them,
// and returns true, if no coming line could change that.
bool take_or_weigh_line(Scan *scan, const Line *line, Reading *best);
// Takes the title from what follows the cells: a comment, or words with no sign of data in them.
void name_by_remark(Draft *draft, const char *rest);
// spread.c: a puzzle in many words of one line; what is left of one; and one in uneven lines.
Draft *read_spread(const Scan *scan, const Line *line);
void weigh_remnant(Scan *scan, const Line *line, Reading *best);
void weigh_joined(Table *table, Reading *best);
// grid.c: a row on each line.
void weigh_grids(Table *table, Reading *best);
// slots.c: a place for every candidate, 729 in all.
void weigh_slots(Scan *scan, Reading *best);
Draft *read_slots(const Scan *scan, Token run);

#endif

// What one place in the input says: cells, rules, or why it cannot be read. Later parts of the
// input may add to it, so it becomes a puzzle only at the end.
#ifndef NUMPRE_FORMAT_SCAN_DRAFT_H
#define NUMPRE_FORMAT_SCAN_DRAFT_H

#include "base/gettext.h"
#include "board/puzzle.h"
#include "format/options.h"

#include <string.h>

enum {
    CLASSIC_SIZE = 9,
    CLASSIC_CELLS = CLASSIC_SIZE * CLASSIC_SIZE,
};

typedef enum {
    CELL_BLANK, // its digits are candidates that were erased
    CELL_MARKS, // its digits are pencil marks
    CELL_LONE,  // one digit among pencil marks, which may be a value or a mark
    CELL_ENTRY,
    CELL_GIVEN,
} CellKind;

typedef struct {
    long line, map_line;
    long record;    // drafts from one line, object or element share it
    int size;       // 0 if it has no cells
    bool is_rules;  // it only declares rules, for the puzzle beside it
    bool is_grid;   // over several lines, so that entries and marks may follow
    bool is_state;  // it is set out as a game in progress
    bool is_merged; // its givens came in a grid of their own
    SymbolKind symbols;
    int box_rows, box_columns, drawn_box_rows; // 0 if not known
    unsigned variants;
    const char *source; // the program or site that wrote it, if it has a fixed form
    char *fault;
    char *map; // a region's label for each cell
    char title[TITLE_BYTES];
    uint8_t kinds[MAX_CELLS];
    DigitSet digits[MAX_CELLS];
} Draft;

// A size past the greatest gives a fault, and no cells.
Draft *draft_new(long line, long long size, const char *source);
Draft *draft_new_rules(long line);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

// The first fault stands. Returns the draft, or a new one for NULL.
G_GNUC_PRINTF(3, 4) Draft *draft_fault(Draft *draft, long line, const char *format, ...);
// Calls a draft with a source damaged unless the condition holds, and returns it.
Draft *draft_expect(Draft *draft, bool condition);
void draft_odd_size(Draft *draft, int size);
// Values count from 1, and 0 is none. A digit that the grid lacks is damage.
void draft_set(Draft *draft, int cell, long long given, long long entry, unsigned long long marks);
void draft_name(Draft *draft, const char *title);

bool draft_has(const Draft *draft, CellKind kind);
bool draft_has_marks(const Draft *draft);
bool draft_is_full(const Draft *draft);
// Whether it has no fault, and no clash in the usual blocks or those of `box`.
bool draft_is_sound(const Draft *draft, const Geometry *box);
// The width of a grid of so many cells, or 0.
int size_of_cells(size_t count);

#endif

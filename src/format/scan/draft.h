// What one place in the input says: cells, rules, or why it cannot be read. Later parts of the
// input may add to it, so it becomes a puzzle only at the end.
#ifndef NUMPRE_FORMAT_SCAN_DRAFT_H
#define NUMPRE_FORMAT_SCAN_DRAFT_H

#include "base/gettext.h"
#include "board/puzzle.h"
#include "format/options.h"

#include <glib.h>
#include <string.h>

enum {
    CLASSIC_SIZE = 9,
    CLASSIC_CELLS = CLASSIC_SIZE * CLASSIC_SIZE,
};

typedef struct {
    Puzzle puzzle; // with no geometry yet
    // The cells with pencil marks. One with a value too has a lone digit, which may be either.
    CellSet marked;
    int size; // 0 if it has no cells
    long line, map_line;
    long record;      // drafts from one line, object or element share it
    bool is_rules;    // it only declares rules, for the puzzle beside it
    bool is_grid;     // over several lines, so that entries and marks may follow
    bool is_state;    // it is set out as a game in progress
    bool is_merged;   // its givens came in a grid of their own
    bool is_doubtful; // damaged, but it may be an id or a solution
    SymbolKind symbols;
    int box_rows, box_columns, drawn_box_rows; // 0 if not known
    unsigned variants;
    const char *source; // the program or site that wrote it, if it has a fixed form
    char *fault;
    char *map; // a region's label for each cell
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
Draft *draft_odd_size(Draft *draft, int size);
// Values count from 1, and 0 is none. A digit that the grid lacks is damage.
void draft_set(Draft *draft, int cell, long long given, long long entry, unsigned long long marks);
void draft_mark(Draft *draft, int cell, unsigned marks);
// The same where values are written as marks are, so that a lone digit may be either.
void draft_list(Draft *draft, int cell, unsigned digits);
void draft_name(Draft *draft, const char *title);

bool draft_is_full(const Draft *draft);
// Whether it has no fault, and no clash in the usual blocks or those of `box`.
bool draft_is_sound(const Draft *draft, const Geometry *box);
// The width of a grid of so many cells, or 0.
int size_of_cells(size_t count);

// rules.c. Takes a rule by any of its usual names. One that is not played is the draft's fault.
void declare_rule(Draft *draft, const char *name);
// The same for a word that begins box=, variant= or regions=. Returns its end; NULL for any other.
const char *declare_word(Draft *draft, const char *word);
// Puts a cell in a region, which counts from 0 or 1.
void declare_region(Draft *draft, int cell, long long region);
void take_rules(Draft *draft, const Draft *rules);
// Held once; or NULL, with a fault in the draft.
const Geometry *geometry_of(Draft *draft, const ReadOptions *options);

// merge.c. Takes over the draft, and either joins it to the last of the queue or puts it after
// that. `distance` counts the lines between them, but for borders.
void merge_or_append(GQueue *drafts, Draft *fresh, int distance);
bool is_solution_of(const Draft *grid, const Draft *puzzle);

// settle.c. False, with the reason in the report, if the draft makes no puzzle.
bool settle(Draft *draft, const ReadOptions *options, Puzzle *puzzle, ReadReport *report);
// Whether it would settle as a puzzle with one solution.
bool stands_alone(const Draft *draft, const ReadOptions *options);

#endif

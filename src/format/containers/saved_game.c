// What SadMan's .sdk and Simple Sudoku's .ss write below a grid.
#include "format/containers/containers.h"

static Draft *grid_above(Scan *scan)
{
    Draft *last = g_queue_peek_tail(&scan->drafts);
    return last && last->is_grid && !scan->passed.has_words ? last : NULL;
}

// [PencilMarks] has a field for each cell; those of filled cells are empty.
bool read_section(Scan *scan, const Line *line)
{
    if (matches("(?i)^\\s*\\[State]", line->text))
        return scan->passed.announces_state = scan_drop(scan, line);
    Draft *draft = grid_above(scan);
    if (!draft || !matches("(?i)^\\s*\\[PencilMarks]", line->text))
        return false;
    draft->source = ".sdk";
    int row = 0;
    for (const Line *next = NULL;
         (next = line_after(scan, line)) && matches("^[0-9 ]*,[0-9, ]*$", next->text); row++) {
        line = next;
        g_auto(GStrv) fields = g_strsplit(line->text, ",", MAX_SIZE + 1);
        draft_expect(draft, row < draft->size && (int)g_strv_length(fields) >= draft->size);
        for (int column = 0; !draft->fault && column < draft->size; column++) {
            if (draft->puzzle.values[row * draft->size + column] == NO_DIGIT)
                draft_set(draft, row * draft->size + column, 0, 0, digits_of(fields[column]));
        }
    }
    draft_expect(draft, !row || row == draft->size);
    return scan_drop(scan, line);
}

// A lone digit that the player takes for a mark is no value.
static void erase(Draft *draft, int cell, unsigned digits)
{
    draft->puzzle.values[cell] = NO_DIGIT;
    draft->puzzle.erased[cell] |= digits;
}

// I, the cell and its digit, where 0 clears it; or E, the cell, a counter and the digits to erase.
// Moves that something has cut off from their grid would be lost unseen, so they are a fault.
bool read_move(Scan *scan, const Line *line)
{
    static const char nearly[] = "^[ \t>]*[IE]\\d\\S{0,13}\\s*$";
    if (!scan->last_found || !matches(nearly, line->text))
        return false;
    Draft *grid = grid_above(scan);
    g_auto(GStrv) move =
        match_groups("^\\W*(?|(I)(\\d\\d)(\\d)|(E)(\\d\\d)\\d\\d(\\d+))\\s*$", line->text);
    const Line *next = line_after(scan, line);
    if (!(next && matches(nearly, next->text)) &&
        !(grid && (move || !next || matches("^\\s*$", next->text))))
        return false; // a title, such as E12
    Draft *draft = grid ? grid : draft_new(line->number, 0, NULL);
    const int cell = move ? 10 * (move[2][0] - '0') + move[2][1] - '0' : CLASSIC_CELLS;
    if (draft->size != CLASSIC_SIZE || cell >= CLASSIC_CELLS ||
        cells_has(draft->puzzle.givens, cell))
        draft_fault(draft, line->number,
                    _("this move does not fit the grid above it; correct or remove it"));
    else if (*move[1] == 'I')
        draft_set(draft, cell, 0, *move[3] - '0', 0);
    else if (draft->puzzle.values[cell] == NO_DIGIT || cells_has(draft->marked, cell))
        erase(draft, cell, digits_of(move[3]));
    draft->is_grid = true;
    return grid ? scan_drop(scan, line) : scan_add(scan, draft, line);
}

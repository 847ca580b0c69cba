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
        return scan->passed.announces_state = scan_drop(scan, 1);
    Draft *draft = grid_above(scan);
    if (!draft || !matches("(?i)^\\s*\\[PencilMarks]", line->text))
        return false;
    draft->source = ".sdk";
    int row = 0;
    for (; (line = scan_peek(scan, row + 1)) && matches("^[0-9 ]*,[0-9, ]*$", line->text); row++) {
        g_auto(GStrv) fields = g_strsplit(line->text, ",", MAX_SIZE + 1);
        draft_expect(draft, row < draft->size && (int)g_strv_length(fields) >= draft->size);
        for (int column = 0; !draft->fault && column < draft->size; column++) {
            if (draft->kinds[row * draft->size + column] < CELL_ENTRY)
                draft_set(draft, row * draft->size + column, 0, 0, digits_of(fields[column]));
        }
    }
    draft_expect(draft, !row || row == draft->size);
    return scan_drop(scan, row + 1);
}

// It may as well be a title, such as E12, unless it stands in a log.
static bool is_nearly_move(const Line *line)
{
    return line && line->length < 2 * (size_t)MAX_SIZE &&
           matches("^[ \t>]*[IE]\\d\\S{0,13}\\s*$", line->text);
}

// I, the cell and its digit, where 0 clears it; or E, the cell, a counter and the digits to erase.
static bool is_move(const Line *line)
{
    return is_nearly_move(line) && matches("^[ \t>]*(I\\d{3}|E\\d{5,})\\s*$", line->text);
}

static bool make_move(const Line *line, Draft *draft)
{
    const char *text = strpbrk(line->text, "IE");
    const int cell = is_move(line) ? 10 * (text[1] - '0') + text[2] - '0' : CLASSIC_CELLS;
    if (draft->size != CLASSIC_SIZE || cell >= CLASSIC_CELLS || draft->kinds[cell] == CELL_GIVEN)
        return false;
    if (*text == 'I')
        draft_set(draft, cell, 0, text[3] - '0', 0);
    else if (draft->kinds[cell] == CELL_BLANK)
        draft->digits[cell] |= digits_of(text + strlen("E0000"));
    else if (draft->kinds[cell] < CELL_ENTRY) {
        draft->digits[cell] &= ~digits_of(text + strlen("E0000"));
        draft->kinds[cell] = CELL_MARKS;
    }
    return true;
}

// Moves that something has cut off from their grid would be lost unseen, so they are a fault.
bool read_moves(Scan *scan, const Line *line)
{
    if (!scan->last_found || !is_nearly_move(line))
        return false;
    Draft *grid = grid_above(scan);
    if (!is_move(scan_peek(scan, 1)) && !(grid && (!scan_peek(scan, 1) || is_move(line))))
        return false;
    Draft *draft = grid ? grid : draft_new(line->number, 0, NULL);
    for (; is_nearly_move(line); scan_drop(scan, 1), line = scan_peek(scan, 0)) {
        if (!make_move(line, draft))
            draft_fault(draft, line->number,
                        _("this move does not fit the grid above it; correct or remove it"));
    }
    return grid || scan_add(scan, draft, 0);
}

#include "format/text/reading.h"

// What a row counts for: most in a grid that holds up. A damaged or clashing grid still outweighs
// a small one that some of its lines happen to make.
static int row_weight(const Reading *reading)
{
    if (!reading->is_sound)
        return reading->needs_soundness ? 0 : reading->draft->fault ? 8 : 9;
    // A size with no blocks makes no grid unless a map follows.
    return reading->draft->is_rules || reading->beside || geometry_for_size(reading->draft->size)
               ? 12
               : 10;
}

void weigh(const Scan *scan, Reading reading, Reading *best)
{
    const Draft *draft = reading.draft;
    reading.is_sound = draft_is_sound(draft, scan->options.box);
    reading.weight = reading.evidence * row_weight(&reading);
    if (reading.weight > best->weight) {
        const Reading lighter = *best;
        *best = reading;
        reading = lighter;
    } else if (reading.weight && reading.weight == best->weight && !draft->fault &&
               memcmp(draft->digits, best->draft->digits, sizeof draft->digits) != 0) {
        draft_fault(
            best->draft, best->draft->line,
            _("empty rows or columns hide where this grid begins; write a dot in each blank cell"));
    }
    g_clear_pointer(&reading.draft, draft_free);
    g_clear_pointer(&reading.beside, draft_free);
}

Draft *wrong_row_count(const Line *line, int rows, int size)
{
    return draft_fault(
        NULL, line->number,
        PLURAL("the grid that starts here has %d row, not %d; look for a row that is "
               "missing or repeated",
               "the grid that starts here has %d rows, not %d; look for a row that is "
               "missing or repeated",
               rows),
        rows, size);
}

Draft *wrong_cell_count(const Line *line, int cells, int expected)
{
    for (int size = MIN_SIZE; size * size <= 2 * cells && !expected; size++) {
        if (size > MAX_SIZE && size * size == cells)
            return draft_new(line->number, size, NULL);
        const bool is_known = geometry_for_size(size) || size == 3 * CLASSIC_SIZE;
        expected = is_known && ABS(size * size - cells) <= size * size / 16 + 1 ? size * size : 0;
    }
    // Far from every size, it is most likely the usual one cut short or run on.
    return draft_fault(
        NULL, line->number,
        _("this line has %d cells, not %d; write every cell, with a dot for each blank"), cells,
        expected ? expected : CLASSIC_CELLS);
}

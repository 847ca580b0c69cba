// Whether so many cells make a puzzle, a region map, or what is left of one.
#include "format/text/table.h"

enum {
    SHORTEST_REMNANT = 8,
    MOST_STRAYS = 2,
};

// A map lies in patches, as no puzzle's or solution's digits do. A damaged map does too.
static bool is_map(const Cells *cells)
{
    int width = MIN_SIZE, joins = 0;
    while (width * (width + 1) < cells->count)
        width++;
    for (const char *start = cells->symbols, *at = start; *at; at++) {
        if (!g_ascii_isalnum(*at))
            return false;
        if (!strchr("0xXoO", *at)) // these may be blanks
            joins += (at > start && at[-1] == *at) + (at >= start + width && at[-width] == *at);
    }
    return 2 * joins >= cells->count;
}

static Draft *wrong_count(const Cells *cells, int expected)
{
    return draft_fault(
        NULL, cells->line->number,
        _("this puzzle has %d cells, not %d; write every cell, with a dot for each blank"),
        cells->count, expected);
}

Draft *draft_of_cells(const Cells *cells)
{
    const int count = cells->count, size = size_of_cells((size_t)count);
    if (!cells->is_standard && is_map(cells)) {
        Draft *map = draft_new_rules(cells->line->number);
        map->map = g_strdup(cells->symbols);
        return map;
    }
    if (size)
        return draft_of_symbols(cells, size);
    // Far from every size, it is most likely the one above, or the usual one, cut short or run on.
    int expected = cells->scan->cells_above ? cells->scan->cells_above : CLASSIC_CELLS;
    for (int side = MIN_SIZE; side <= 3 * CLASSIC_SIZE; side++) {
        if (side * side == count)
            return draft_new(cells->line->number, side, NULL);
        if ((geometry_for_size(side) || side == 3 * CLASSIC_SIZE) &&
            ABS(side * side - count) <= side / 4)
            expected = side * side;
    }
    return wrong_count(cells, expected);
}

// A few figures with zeros are more likely an id, unless they stand alone below a puzzle.
static bool has_usual_blank(const Scan *scan, const Cells *run)
{
    if (!strchr(run->symbols, '0') && (scan->cells_above || strchr(run->symbols, '.')))
        return true;
    return strspn(run->symbols, "0123456789") >= MAX_SIZE - 1 ||
           (scan->cells_above && matches("^\\s*\\d+\\s*$", run->line->text));
}

// Tells a puzzle, even a damaged one, from a rule, a word or a hash.
static bool looks_like_puzzle(const Scan *scan, const Cells *run)
{
    const int count = run->count, size = size_of_cells((size_t)count),
              symbols = count - run->blanks - run->strays;
    const int strays =
        run->strays +
        (count > CLASSIC_CELLS + CLASSIC_SIZE ? 0 : MIN(symbols - run->letters, run->letters));
    // Among other text, a line of dots is a rule, though it has as many as an empty grid.
    const bool is_alone = scan->layer.is_field || !scan->has_text;
    if (!symbols)
        return size && matches("^(\\.+|0+)$", run->symbols) &&
               (size == CLASSIC_SIZE || (is_alone && !line_after(scan, run->line)));
    if (size && !strays && run->highest <= size)
        return true;
    if (3 * run->blanks < count) // past the length of a hash
        return strays <= MOST_STRAYS && count > 2 * LONGEST_ROW;
    // What is left of one is mostly blanks, as an id may be too, or a rule with a word in it.
    const bool is_rule =
        !strpbrk(run->symbols, ".0") && (10 * symbols < count || run->letters == symbols);
    if (2 * strays > symbols || is_rule)
        return false;
    if (count > LONGEST_ROW)
        return true;
    return count >= SHORTEST_REMNANT && 2 * run->blanks > count && has_usual_blank(scan, run);
}

Draft *draft_of_run(const Cells *run)
{
    const Scan *scan = run->scan;
    if (!looks_like_puzzle(scan, run))
        return NULL;
    Draft *draft = draft_of_cells(run);
    // Below a larger puzzle, a line that is no sound grid has its length by chance.
    if (run->count < scan->cells_above && !draft_is_sound(draft, scan->options.box) &&
        !strchr(run->line->text, '=')) {
        draft_free(draft);
        draft = wrong_count(run, scan->cells_above);
    }
    draft->is_doubtful = draft->fault && (5 * run->blanks < run->count ||
                                          2 * run->count < run->line->tokens->longest);
    return draft;
}

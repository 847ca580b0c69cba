// Which rows of a table would belong to a grid of some size, and the draft that they give.
#include "format/text/table.h"

enum {
    ROOM_FOR_MARKS = 4 // spaces after a digit
};

static bool has_width(const Cells *row, int width)
{
    return row->count == width || (row->count < 2 * width && row->breaks & cell_bit(width));
}

static long count_words(const Cells *row)
{
    return row->line->tokens->end - row->line->tokens->first;
}

bool is_unlike(const Block *block, const Cells *row)
{
    const Cells *second = block->first + 1, *third = second + 1;
    const Tokens *own = row->line->tokens, *model = second->line->tokens;
    const char *usual = second->blanks ? second->symbols : third->symbols;
    // It has another blank, or a group where they have none. In a large grid, 0 may be a digit.
    static const char signs[] = {'0', '.', '-', '_', '*', 'x', GROUP, '\0'};
    for (const char *sign = signs + (MIN(block->size, row->count) > CLASSIC_SIZE + 1); *sign;
         sign++) {
        if (strchr(row->symbols, *sign) && !strchr(usual, *sign) && second->blanks + third->blanks)
            return true;
    }
    return is_heading(row->line) || own->kind == LINE_RULE ||
           (own->first > own->words && model->first == model->words) ||
           (!block->table->has_holes && row->count == block->width &&
            count_words(row) != count_words(second) && count_words(second) == count_words(third));
}

// The row after so many, unless it could be none of the block's.
static const Cells *row_of(const Block *block, int count)
{
    const Cells *row =
        count < MOST_ROWS ? row_at(block->table, block->first + count - block->table->rows) : NULL;
    if (!row || row->line->tokens->longest > LONGEST_ROW ||
        (count >= block->size - 1 && !row->line->length))
        return NULL;
    // Where a grid would end, only a true row goes on, unless the first may have been a margin.
    if (count && count % block->size == 0 && (block->first->written || !row->written))
        return has_width(row, block->width) && row->written && !is_unlike(block, row) ? row : NULL;
    return 2 * row->count > block->width || row->blanks > 1 ? row : NULL;
}

// Whether the rows on one side of the gap above this one are something else.
static bool is_change(const Block *block, const Cells *row, const Cells *next)
{
    if (row > block->first + 1 && !has_width(block->first, block->width))
        return !has_width(row - 1, block->width);
    return !has_width(row, block->width) && !(next && has_width(next, block->width));
}

// A grid must not borrow a row from the next, nor drop one that it has too many. So it ends at the
// one of its widest gaps that is nearest to where it should, or with no gap in a stack of grids.
static int count_rows(const Block *block)
{
    const Cells *first = block->first, *row = NULL;
    const int size = block->size, usual = row_of(block, 2) ? MIN(first[1].gap, first[2].gap) : 0;
    int count = 0, widest = 0; // the last row within the grid that has a widest gap above it
    for (int gap = usual; (row = row_of(block, count)); count++) {
        if (!count || row->gap <= usual || row->gap < gap)
            continue;
        // Unless a band begins there, the gap may stand before a row too many.
        const Cells *next = row_of(block, count + 1);
        if (count > size || (count == size && (row->gap > gap || (next && next->gap <= usual))))
            break;
        if (row->gap > gap && is_change(block, row, next))
            return count;
        widest = count < size ? count : widest;
        gap = row->gap;
    }
    const int short_by = size - widest, long_by = count - size;
    if (!widest)
        return count == MOST_ROWS || count % size == 0 ? MIN(count, size) : count;
    if (long_by > 1 && long_by == short_by && size % short_by == 0) // the gaps only part its bands
        return size;
    return short_by < long_by || (count - widest) % size == 0 ? widest : count;
}

// A column at either side holds labels if it counts up, but for one slip.
static uint64_t labels_at(const Block *block, int column)
{
    int steps = 0;
    for (const Cells *row = block->first + 1; row < block->first + block->rows; row++) {
        const char label = row->symbols[column], above = row[-1].symbols[column];
        steps += label == above + 1 || (label == NUMBER && (above == '9' || above == NUMBER));
    }
    return steps >= MAX(block->rows - 2 - !!block->misfit, 3) ? cell_bit(column) : 0;
}

Block block_at(Table *table, int top, int size, int width)
{
    Block block = {table, size, width, .first = &table->rows[top]};
    block.rows = count_rows(&block);
    for (const Cells *row = block.first; row < block.first + block.rows; row++) {
        const bool fits = has_width(row, width);
        block.misfit = block.misfit || fits ? block.misfit : row;
        block.fitting += fits && row->written && (3 * row->blanks >= width || row->highest <= size);
        block.highest = MAX(block.highest, row->highest);
        block.written |=
            fits ? (table->has_holes ? row->written : UINT64_MAX) & (cell_bit(width) - 1) : 0;
        block.has_blanks |= strpbrk(row->symbols, BLANKS) != NULL;
    }
    if (block.written && width > size)
        block.labels = labels_at(&block, __builtin_ctzll(block.written)) |
                       labels_at(&block, (int)g_bit_storage(block.written) - 1);
    block.written &= ~block.labels;
    return block;
}

// The length of the bands, if bits mark the start of each but the first; else 0.
static int band_length(uint64_t starts, int size)
{
    starts &= bit(size) - 2;
    const int length = starts ? __builtin_ctzll(starts) : 1;
    const bool is_regular = starts + 1 == (cell_bit(size) - 1) / (cell_bit(length) - 1);
    return is_regular && size % length == 0 && geometry_for_box(length, size / length) ? length : 0;
}

Draft *draft_of_square(const Block *block, int left)
{
    const Scan *scan = block->table->scan;
    const int size = block->size;
    Cells cells = {scan, .line = block->first->line};
    uint64_t bars = UINT64_MAX, rules = 0;
    bool is_roomy = !block->table->has_holes;
    for (const Cells *row = block->first; row < block->first + size; row++) {
        add_cells(&cells, row, left, size);
        rules |= row->gap ? cell_bit((int)(row - block->first)) : 0;
        bars &= row->bars >> left;
        is_roomy =
            is_roomy && row->words[left + 1]->start - row->words[left]->start > ROOM_FOR_MARKS;
    }
    Draft *draft = draft_of_cells(&cells);
    const int columns = band_length(bars, size);
    const int rows = draft->drawn_box_rows = block->table->has_holes ? 0
                                             : columns               ? size / columns
                                                                     : band_length(rules, size);
    // Digits that clash, in cells with room for several, may be pencil marks.
    if (is_roomy &&
        !draft_is_sound(draft, rows ? geometry_for_box(rows, size / rows) : scan->options.box)) {
        draft->marked = cells_or(draft->marked, draft->puzzle.givens);
        draft->puzzle.givens = (CellSet){0};
    }
    return draft;
}

Draft *draft_of_damage(const Block *block)
{
    const long line = block->first->line->number;
    const int size = block->size, rows = block->rows, labels = count_bits(block->labels);
    if (block->misfit)
        return draft_fault(NULL, block->misfit->line->number,
                           _("this row has %d cells, not %d; look for a digit or a blank that is "
                             "missing or repeated"),
                           block->misfit->count - labels, block->width - labels);
    if (rows == size)
        return draft_odd_size(draft_new(line, 0, NULL), size);
    return draft_fault(
        NULL, line,
        geometry_for_size(size)
            ? _("the grid that starts here has %d rows, not %d; look for a row that is missing or "
                "repeated")
            : _("these cells span %d rows and %d columns, which is no size of grid; write "
                "a dot in each blank cell, and do not set grids side by side"),
        rows, size);
}

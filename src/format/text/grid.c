// Every square of a table that takes in all its written cells is a reading. Rows that make no
// square are a reading too, whose draft says why.
#include "format/text/reading.h"

enum {
    ROOM_FOR_MARKS = 4 // spaces after a digit
};

static Draft *read_square(const Block *block, int left)
{
    const Scan *scan = block->table->scan;
    const int size = block->size;
    Token cells[MAX_CELLS] = {0}, row_cells[MAX_CELLS];
    uint64_t bars = has_holes(block->table->cut) ? 0 : UINT64_MAX;
    bool is_roomy = bars;
    for (int number = 0; number < size; number++) {
        const Row row = cut_row(block->table, block->first + number, row_cells);
        memcpy(cells + number * size, row_cells + left, (size_t)size * sizeof *cells);
        bars &= row.bars >> left;
        is_roomy &= row.words == size && row.narrowest_gap >= ROOM_FOR_MARKS;
    }
    Draft *draft = draft_of_cells(scan, cells, size, false);
    const int columns = band_length(bars, size);
    const int rows = draft->drawn_box_rows =
        columns ? size / columns
                : band_length(has_holes(block->table->cut) ? 0 : block->rules, size);
    // Digits that clash, in cells with room for several, may be pencil marks.
    if (is_roomy &&
        !draft_is_sound(draft, rows ? geometry_for_box(rows, size / rows) : scan->options.box)) {
        for (int cell = 0; cell < size * size; cell++)
            draft->kinds[cell] = draft->kinds[cell] == CELL_GIVEN ? CELL_LONE : draft->kinds[cell];
    }
    return draft;
}

// What is wrong with rows that make no square, or NULL if they are too far from one to say.
static Draft *find_fault(const Block *block)
{
    const Line *line = block->first->line;
    const int size = block->size, rows = block->rows;
    if (!geometry_for_size(size) && !block->misfit) {
        if (rows == size)
            return draft_new(line->number, size, NULL);
        if (geometry_for_size(rows) && size % rows == 0)
            return draft_fault(
                NULL, line->number,
                _("these %d rows have %d cells each; if they are grids side by side, put "
                  "one below the other"),
                rows, size);
        if (has_holes(block->table->cut))
            return draft_fault(
                NULL, line->number,
                _("these cells span %d rows and %d columns, which is no size of grid; write a "
                  "dot in each blank cell"),
                rows, size);
    }
    if (!geometry_for_size(size) && (size > CLASSIC_SIZE || rows < size - 1))
        return NULL;
    if (!block->misfit)
        return wrong_row_count(line, rows, size);
    const int count = block->misfit->found.count;
    return draft_fault(NULL, block->misfit->line->number,
                       PLURAL("this row has %d cell, not %d; look for a digit or a blank that is "
                              "missing or repeated",
                              "this row has %d cells, not %d; look for a digit or a blank that is "
                              "missing or repeated",
                              count),
                       count, block->width);
}

// Labels that count up explain more than the same figures do as cells.
static int evidence_of(const Block *block, bool is_square)
{
    if (has_holes(block->table->cut))
        return is_square ? block->size : MIN(block->fitting, block->size);
    const bool is_labelled = block->first->label >= 0;
    const int rows = MIN(block->fitting, block->size + is_labelled);
    return rows + is_labelled * rows / 2 - (is_square && block->has_remarks);
}

static void weigh_block(Block block, const Row *first_written, Reading *best)
{
    if (!is_meant_as_grid(&block))
        return;
    const int size = block.size;
    const bool is_square = block.rows == size && !block.misfit && size <= MAX_SIZE;
    const bool is_dense = !has_holes(block.table->cut);
    const bool is_pair = is_dense && block.width > size; // a puzzle and its map
    Reading reading = {NULL, block.first[block.rows - 1].index + 1, evidence_of(&block, is_square),
                       .needs_soundness =
                           first_written->line->tokens->is_heading ||
                           (is_square && is_dense && is_unlike(&block, block.first))};
    if (!is_square && !is_pair && block.first == first_written &&
        (reading.draft = find_fault(&block)))
        weigh(block.table->scan, reading, best);
    const int last = is_square ? MIN(block.left, block.width - size) : -1;
    for (int left = MAX(block.right - size + 1, 0); left <= last; left++) {
        reading.draft = read_square(&block, left);
        reading.beside = is_pair ? read_square(&block, size) : NULL;
        if (is_pair && reading.beside->is_rules == reading.draft->is_rules)
            reading.evidence = 0;
        weigh(block.table->scan, reading, best);
    }
}

// The number of empty rows that may be a margin, or -1 if the first is a title.
static int count_margin(Table *table)
{
    int count = 0;
    for (const Row *row = NULL; count < MAX_SIZE && (row = row_at(table, count)); count++) {
        if (count && row[-1].line->tokens->kind == LINE_PROSE &&
            row->line->tokens->kind != LINE_PROSE)
            return -1;
        if (row->found.written || (row->label >= 0 && !row->line->tokens->first))
            break;
    }
    return count;
}

void weigh_grids(Table *table, Reading *best)
{
    const bool is_dense = !has_holes(table->cut);
    const int margin = is_dense ? 0 : count_margin(table);
    uint64_t widths = 0; // the first rows may be the damaged ones
    const Row *row = NULL;
    for (int i = 0; margin >= 0 && i < FEWEST_ROWS && (row = row_at(table, margin + i)); i++)
        widths |= cell_bit(row->found.count) | (row->breaks & -row->breaks);
    for (int width = WIDEST_ROW; width >= MIN_SIZE; width--) {
        for (int size = width; widths & cell_bit(width) && size >= MIN_SIZE; size--) {
            const bool is_pair = 2 * size == width && size <= MAX_JIGSAW_SIZE;
            if (is_dense ? size < width && !is_pair : size > MAX_SIZE)
                continue;
            for (int top = MAX(margin - size + 1, 0); top <= margin; top++)
                weigh_block(block_at(table, top, size, width), &table->rows[margin], best);
        }
    }
}

#include "format/text/block.h"

enum {
    ROWS_COUNTED = 81, // how far a stack of grids with nothing between them is checked
    MOST_STRAYS = 2,
};

static const Row *row_of(const Block *block, int number)
{
    return row_at(block->table, (int)(block->first - block->table->rows) + number);
}

static bool has_width(const Row *row, int width)
{
    return row->found.count == width ||
           (row->found.count < 2 * width && row->breaks & cell_bit(width));
}

static bool fits(const Block *block, const Row *row)
{
    const Cells *found = &row->found;
    return has_width(row, block->width) && found->written &&
           (has_holes(block->table->cut) || found->count > block->width ||
            (!found->strays && found->highest <= block->size));
}

static bool could_be_row(const Block *block, const Row *row)
{
    const Cut cut = block->table->cut;
    if (!row || row->line->tokens->longest > LONGEST_ROW ||
        ((cut.labels_left || cut.labels_right) && row->label < 0))
        return false;
    const Cells *found = &row->found;
    return has_width(row, block->width) ||
           (found->strays <= MOST_STRAYS && found->count <= 2 * block->width + 2 &&
            (2 * found->count > block->width || found->blanks > 2));
}

bool is_unlike(const Block *block, const Row *row)
{
    const Row *model = block->first + 1;
    const bool is_telling = model->found.blanks && model->found.blanks < model->found.count;
    const char blank = model[!is_telling].found.blank;
    return row->line->tokens->is_heading ||
           (row->line->tokens->first && !model->line->tokens->first) ||
           (row->found.blank && blank && row->found.blank != blank &&
            block->size <= CLASSIC_SIZE) ||
           (row->words != model->words && model[1].words == model->words &&
            row->found.count == block->width);
}

// Whether the grid has ended before this row, which is the one after so many.
static bool ends_before(const Block *block, const Row *row, int count)
{
    if (!could_be_row(block, row) || (count >= block->size - 1 && !row->line->length))
        return true;
    // If it begins with an empty row, that may be a margin, and this its last row.
    return count && count % block->size == 0 && (!fits(block, row) || is_unlike(block, row)) &&
           (block->first->found.written || !row->found.written);
}

// Counts rows up to a gap as wide as any within the grid, and notes the row after that widest one.
static int run_to_gap(const Block *block, int *widest)
{
    const Row *first = block->first, *row = NULL;
    const int usual = row_of(block, 2) ? MIN(first[1].gap, first[2].gap) : 0;
    int count = 0;
    for (; count < ROWS_COUNTED && !ends_before(block, row = row_of(block, count), count);
         count++) {
        if (!count || row->gap <= usual || (*widest && row->gap < first[*widest].gap))
            continue;
        const Row *next = row_of(block, count + 1);
        const bool begins_band = could_be_row(block, next) && next->gap <= usual;
        if (count < block->size)
            *widest = count;
        else if (begins_band || !*widest || count > block->size) // else it is a row too many
            break;
    }
    return count;
}

// A grid must not borrow a row from the next, nor drop one that it has too many.
static int count_rows(const Block *block)
{
    const Row *first = block->first;
    int widest = 0;
    const int size = block->size, count = run_to_gap(block, &widest);
    const bool is_whole = count % size == 0 || count == ROWS_COUNTED;
    if (is_whole && count <= size)
        return count;
    // Several grids, unless a margin or a damaged grid has made up their number.
    if (is_whole && (first[size].gap || (!widest && (first->found.written || first->label >= 0))))
        return size;
    const int short_by = size - widest, long_by = count - size;
    if (widest && long_by > 1 && long_by == short_by && size % short_by == 0)
        return size; // the last band of one grid runs into the first of the next
    return widest && (short_by < long_by || (count - widest) % size == 0) ? widest : count;
}

Block block_at(Table *table, int top, int size, int width)
{
    Block block = {table, size, width, .first = &table->rows[top]};
    block.rows = count_rows(&block);
    uint64_t written = 0;
    for (const Row *row = block.first; row < block.first + block.rows; row++) {
        block.misfit = block.misfit || has_width(row, width) ? block.misfit : row;
        block.fitting += fits(&block, row) || (row->found.count == width && row->found.blank &&
                                               3 * row->found.blanks >= width);
        block.jumps +=
            row > block.first && row->label >= 0 && !ordinal_follows(row[-1].label, row->label);
        block.filled += count_bits(row->found.written);
        block.highest = MAX(block.highest, row->found.highest);
        written |= has_width(row, width) ? row->found.written : 0;
        block.symbols |= row->found.symbols;
        block.rules |= row->gap && row > block.first ? cell_bit((int)(row - block.first)) : 0;
        block.has_remarks |= row->found.count > width;
        block.has_blanks |= row->found.blank;
        block.ends_empty |= row->ends_empty;
    }
    const bool has_margins = has_holes(table->cut) && written;
    block.left = has_margins ? __builtin_ctzll(written) : 0;
    block.right = has_margins ? WIDEST_ROW - __builtin_clzll(written) : size - 1;
    return block;
}

int band_length(uint64_t starts, int size)
{
    starts &= size <= MAX_SIZE ? bit(size) - 2 : 0;
    const int length = starts ? __builtin_ctzll(starts) : 1;
    const bool is_regular = starts + 1 == (cell_bit(size) - 1) / (cell_bit(length) - 1);
    return is_regular && size % length == 0 && geometry_for_box(length, size / length) ? length : 0;
}

// Any short line passes for a row that has lost its end, so it takes more holes and rows to tell.
static bool suits_open_ends(const Block *block)
{
    if (block->has_blanks || block->ends_empty || !block->first->line->length ||
        block->filled + MIN_SIZE > block->rows * block->size)
        return false;
    return block->table->cut.by != BY_COLUMNS ||
           (block->size <= CLASSIC_SIZE &&
            (block->rows == block->size || block->fitting >= 2 * FEWEST_ROWS));
}

// A grid may have empty edges, if its digits or its rows call for its size.
static bool suits_margins(const Block *block)
{
    const Cut cut = block->table->cut;
    const int size = block->size, span = block->right - block->left + 1;
    if (block->has_blanks) // then nothing else is one
        return span == size && block->fitting == block->rows;
    // Eight rows of nine fields have lost a row, even if the last column is empty.
    if (size == CLASSIC_SIZE - 1 && block->width - cut.labels_left == CLASSIC_SIZE &&
        cut.by != BY_COLUMNS && !block->table->scan->options.box)
        return false;
    if (span >= size || span < size - 2 || !geometry_for_size(size))
        return span == size;
    const int digits = MAX(count_bits(block->symbols), block->highest);
    return digits >= size - (size == block->width || !geometry_for_size(span)) ||
           (block->fitting == size && span == size - 1);
}

bool is_meant_as_grid(const Block *block)
{
    const Row *first = block->first;
    const Cut cut = block->table->cut;
    const bool is_whole = block->rows == block->size;
    if (block->rows < FEWEST_ROWS ||
        block->fitting + (is_whole || (block->misfit && has_holes(cut))) < FEWEST_ROWS ||
        block->jumps > !is_whole)
        return false;
    if (has_holes(cut) && (!suits_margins(block) || ((cut.has_empty_rows || cut.by == BY_COLUMNS) &&
                                                     !suits_open_ends(block))))
        return false;
    // Where a dash is the blank, lines of dashes are rules only if they part the rows evenly.
    if (!cut.has_empty_rows && first[1].found.blank && strchr("-_*", first[1].found.blank) &&
        block->rules && !band_length(block->rules, block->rows) &&
        count_bits(block->rules) != block->rows - 1)
        return false;
    // Lines of sixteen cells with nothing above 4 are whole puzzles.
    if (block->size == MAX_SIZE && block->highest && block->highest <= MIN_SIZE &&
        !block->table->scan->options.box)
        return false;
    // A first line that could be a title is a row only if the grid needs it.
    return is_whole || (fits(block, first) && !is_unlike(block, first) &&
                        first->line->tokens->kind != LINE_RULE && (!first[1].gap || first[2].gap));
}

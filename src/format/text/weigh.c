// Every square of a table that takes in all its written cells is a reading. Rows that make no
// square are a reading too, whose draft says why. The one that explains the most rows is taken.
#include "format/text/table.h"

enum {
    FEWEST_ROWS = 3, // that show a damaged grid: fewer lines of figures may be titles
    SHORTEST_LIST = 14,
    // What a row counts for. A damaged or clashing grid still outweighs a small one that some of
    // its lines happen to make.
    SOUND = 12,
    WANTING_MAP = 10,
    CLASHING = 9,
    DAMAGED = 8,
};

// Keeps the heavier of the two in `best`. A doubtful reading, whose first line looks like something
// else, counts only if it is sound.
static void weigh(const Scan *scan, Reading reading, bool is_doubtful, Reading *best)
{
    const Draft *draft = reading.draft;
    const bool is_playable = draft->is_rules || reading.beside || geometry_for_size(draft->size);
    reading.is_sound = draft_is_sound(draft, scan->options.box);
    const int worth = reading.is_sound ? (is_playable ? SOUND : WANTING_MAP)
                      : draft->fault   ? DAMAGED
                                       : CLASHING;
    reading.weight *= is_doubtful && worth != SOUND ? 0 : worth;
    if (reading.weight > best->weight) {
        const Reading lighter = *best;
        *best = reading;
        reading = lighter;
    } else if (reading.weight == best->weight && best->draft && !draft->fault &&
               memcmp(draft->puzzle.values, best->draft->puzzle.values,
                      sizeof draft->puzzle.values) != 0) {
        draft_fault(
            best->draft, best->draft->line,
            _("empty rows or columns hide where this grid begins; write a dot in each blank cell"));
    }
    g_clear_pointer(&reading.draft, draft_free);
    g_clear_pointer(&reading.beside, draft_free);
}

// A grid with holes may have empty edges, if its digits or its rows call for its size.
static bool suits_size(const Block *block)
{
    const Table *table = block->table;
    const int size = block->size,
              width = block->width - count_bits(block->labels) - (*block->first->symbols == PROSE);
    const int span =
        block->written ? (int)g_bit_storage(block->written) - __builtin_ctzll(block->written) : 0;
    const bool has_box = table->scan->options.box;
    // Lines of sixteen cells with nothing above 4 are whole puzzles.
    if (size == MAX_SIZE && block->highest > 1 && block->highest <= MIN_SIZE && !has_box)
        return false;
    if (!table->has_holes)
        return span == size;
    if (block->has_blanks) // then nothing else is one
        return span == size && !table->has_empty_rows && block->fitting == block->rows;
    if (table->has_empty_rows && !table->columns && block->misfit)
        return false; // not all of its rows have lost their ends
    if (table->columns && (span <= 2 || (!block->first->blanks && !block->first[1].blanks)))
        return false; // short numbers, or spaces that only part the cells
    // Eight rows of nine fields have lost a row, even if the last column is empty.
    if (size == CLASSIC_SIZE - 1 && width == CLASSIC_SIZE && strchr(",;\t|", table->by) && !has_box)
        return false;
    return span == size || (span < size && span >= size - 2 && geometry_for_size(size) &&
                            (block->highest >= size - (size == width) || size > CLASSIC_SIZE));
}

// Whether its rows have room for a puzzle and its map, side by side.
static bool holds_pair(const Block *block)
{
    return !block->table->has_holes && block->width == 2 * block->size;
}

static void weigh_squares(const Block *block, Reading reading, bool is_doubtful, Reading *best)
{
    const int size = block->size;
    const bool is_pair = holds_pair(block);
    for (int left = 0; left <= (is_pair ? 0 : block->width - size); left++) {
        if (!is_pair && block->written & ~((cell_bit(size) - 1) << left))
            continue;
        reading.draft = draft_of_square(block, left);
        reading.beside = is_pair ? draft_of_square(block, size) : NULL;
        if (is_pair && reading.beside->is_rules == reading.draft->is_rules)
            reading.weight = 0;
        weigh(block->table->scan, reading, is_doubtful, best);
    }
}

// `lead` is the first row below the margin.
static void weigh_block(Block block, const Cells *lead, Reading *best)
{
    const int size = block.size;
    const bool is_whole = block.rows == size, has_holes = block.table->has_holes;
    const bool is_square =
        is_whole && !block.misfit && (size <= MAX_JIGSAW_SIZE || geometry_for_size(size));
    const bool is_pair = is_square && holds_pair(&block);
    if (block.rows < FEWEST_ROWS || block.fitting + is_whole < FEWEST_ROWS ||
        !(is_pair || suits_size(&block)))
        return;
    if (!block.first->written && block.first[1].gap && !block.first[2].gap)
        return; // a table in Markdown must have a header, so a grid gets an empty one
    // Labels explain more than the same figures do as cells.
    const int rows = is_square && has_holes ? size : MIN(block.fitting, size + !!block.labels);
    Reading reading = {.last = block.first[block.rows - 1].line,
                       .weight = rows + (block.labels ? rows / 2 : 0)};
    const bool is_doubtful =
        (is_square && has_holes ? is_heading(lead->line) : is_unlike(&block, lead)) ||
        (!is_whole && (block.misfit == lead || lead->highest > size));
    const bool is_near_grid = geometry_for_size(size) || size - block.rows <= 1 ||
                              (block.rows >= MIN_SIZE && (has_holes || size % block.rows == 0));
    if (is_square) {
        weigh_squares(&block, reading, is_doubtful, best);
    } else if (block.first == lead && is_near_grid) {
        reading.draft = draft_of_damage(&block);
        weigh(block.table->scan, reading, is_doubtful, best);
    }
}

static void weigh_grids(Table *table, Reading *best)
{
    int margin = 0;
    const Cells *row = NULL;
    while (margin < MAX_SIZE && (row = row_at(table, margin)) && !row->written)
        margin++;
    // A title in a cell of its own is no margin.
    if (margin && table->rows->strays && table->count > 1 && !table->rows[1].strays)
        return;
    uint64_t widths = 0; // the first rows may be the damaged ones
    for (int i = 0; i < FEWEST_ROWS && (row = row_at(table, margin + i)); i++)
        widths |= cell_bit(row->count) | (row->breaks & -row->breaks);
    for (int width = WIDEST_ROW; width >= MIN_SIZE; width--) {
        for (int size = width; widths & cell_bit(width) && size >= MIN_SIZE; size--) {
            if (table->has_holes ? size > (table->columns ? CLASSIC_SIZE : MAX_SIZE)
                                 : size < width - 2 && 2 * size != width)
                continue;
            for (int top = MAX(margin - size + 1, 0); top <= margin; top++)
                weigh_block(block_at(table, top, size, width), &table->rows[margin], best);
        }
    }
}

// Whether the row goes on a list of one cell or three a line, or a line that was broken, whose last
// piece may be shorter.
static bool goes_on(const Cells *all, const Cells *row, int width)
{
    if (all->count >= CLASSIC_CELLS &&
        (width > 3 || row->gap || !all->blanks || all->count > MAX_CELLS))
        return false;
    if (strchr(row->symbols, GROUP))
        return false;
    if (row->count == width)
        return true;
    if (row->gap || all->count + row->count != CLASSIC_CELLS)
        return false;
    // A short piece must not be the number of the next puzzle.
    const Line *next =
        row->count <= MIN_SIZE && !row->blanks ? line_after(all->scan, row->line) : NULL;
    return !next || !next->length;
}

// It uses up the table, as it may have more rows than that holds.
static void weigh_joined(Table *table, Reading *best)
{
    const int width = table->rows->count;
    if (width >= CLASSIC_CELLS ||
        (width < 3 * CLASSIC_SIZE && width != (table->by == BY_WORDS ? 1 : 3)))
        return;
    Cells all = {table->scan, .line = table->rows->line};
    Reading reading = {0};
    for (const Cells *row = table->rows; row && goes_on(&all, row, width); row = row_at(table, 1)) {
        add_cells(&all, row, 0, row->count);
        reading = (Reading){.last = row->line, .weight = MIN(reading.weight + 1, MAX_SIZE)};
        table->rows->line = row->line;
        table->count = 1;
    }
    // A list with no blank may count anything.
    if ((all.count == CLASSIC_CELLS && !strchr(all.symbols, NUMBER)) ||
        (reading.weight >= SHORTEST_LIST && all.blanks && all.blanks < all.count)) {
        reading.draft = draft_of_cells(&all);
        weigh(table->scan, reading, all.count % width, best);
    }
}

void weigh_tables(const Scan *scan, const Line *line, Reading *best)
{
    static const char cuts[] = {BY_CHARACTERS, BY_WORDS, ',', ';', '\t', ']', '|', BY_COLUMNS};
    // A row that has lost its empty end may have no tab left.
    const char *delimiters = line->length == 1 ? "\t" : line->tokens->text;
    for (size_t guess = 0; guess < 2 * sizeof cuts; guess++) {
        const char by = cuts[guess / 2];
        // No other cut of the same lines can outweigh a sound grid, unless that is small.
        if ((best->is_sound && (by == BY_COLUMNS || best->weight >= SOUND * CLASSIC_SIZE)) ||
            (strchr(",;\t]|", by) && !strchr(delimiters, by)))
            continue;
        Table table;
        table_begin(&table, scan, by, guess % 2 == !g_ascii_isalpha(by));
        weigh_grids(&table, best);
        if (table.count && !table.has_holes)
            weigh_joined(&table, best);
    }
}

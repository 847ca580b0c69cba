// The coming lines as rows of cells.
#include "format/text/table.h"

enum {
    WIDEST_GAP = 16
};

static uint64_t columns_with(const Line *line, const char *characters)
{
    uint64_t columns = 0;
    for (const char *at = line->tokens->text; (at = strpbrk(at, characters)); at++)
        columns |= cell_bit((int)(at - line->tokens->text));
    return columns;
}

// False if the line is no row, though the table may go on below it.
static bool cut_row(const Table *table, Cells *row)
{
    const Line *line = row->line, *first = table->rows->line;
    const Tokens *tokens = line->tokens;
    if (!table->has_holes) {
        add_words(row, tokens->first, tokens->end, table->by);
        return tokens->kind == LINE_CELLS ||
               (tokens->kind == LINE_RULE && table->has_empty_rows && !strchr(tokens->text, '+') &&
                matches("^([-_*])\\1+$", row->symbols) &&
                ABS(row->count - table->rows->count) <= 1);
    }
    for (uint64_t left = table->columns; left; left &= left - 1) {
        const char symbol = tokens->text[strnlen(tokens->text, (size_t)__builtin_ctzll(left))];
        add_cell(row, g_ascii_isdigit(symbol) ? symbol : EMPTY, NULL);
    }
    if (table->by != BY_COLUMNS) {
        add_fields(row, table->by);
        // Rows may have lost their empty ends: all of them, or the last, where a text was stripped.
        const bool may_be_trimmed = row->count == 1 || row->written & cell_bit(row->count - 1);
        const bool is_stripped = table->by == '\t' && row->written &&
                                 row->count < table->rows->count && !line_after(table->scan, line);
        const int width = table->has_empty_rows ? MAX_SIZE + MIN_SIZE
                          : is_stripped         ? table->rows->count
                                                : 0;
        while (may_be_trimmed && row->count < width)
            add_cell(row, EMPTY, NULL);
    } else if (line->length && columns_with(line, "|\t") != columns_with(first, "|\t")) {
        // A bar out of line shows a cell too few or too many, though the digits may still line up.
        if (line->length > first->length)
            add_cell(row, EMPTY, NULL);
        else
            row->count--;
    }
    return tokens->kind >= LINE_PROSE ||
           (tokens->kind == LINE_BLANK &&
            (table->has_empty_rows || strchr(tokens->text, table->by)));
}

static bool ends_table(const Table *table, const Tokens *tokens)
{
    if (tokens->kind < LINE_PROSE || tokens->count > MAX_CELLS)
        return tokens->count > MAX_CELLS;
    if (table->by == BY_COLUMNS)
        return !matches("^(?!(.*\\|){5})\t*[1-9 |]{0,62}$", tokens->text);
    return tokens->longest >= CLASSIC_CELLS ||
           (tokens->kind == LINE_PROSE && !(table->has_holes && strchr(tokens->text, table->by)));
}

const Cells *row_at(Table *table, long number)
{
    const Line *line = table->count ? table->rows[table->count - 1].line : NULL;
    for (int gap = 0; table->count <= number;) {
        if (gap > WIDEST_GAP || table->count == G_N_ELEMENTS(table->rows))
            return NULL;
        line = line_after(table->scan, line);
        if (!line || ends_table(table, tokens_of(table->scan, line)))
            return NULL;
        table->rows[table->count] = (Cells){table->scan, line, .gap = gap};
        const bool is_row = cut_row(table, &table->rows[table->count]);
        if (!is_row && !table->count)
            return NULL;
        table->count += is_row;
        gap = is_row ? 0 : gap + (line->tokens->kind == LINE_RULE ? 1 : 2);
    }
    return &table->rows[number];
}

// The columns that digits stand in: three between each pair of bars, or else evenly spaced.
static uint64_t find_columns(uint64_t digits, uint64_t bars)
{
    uint64_t columns = 0;
    int room = 0;
    for (uint64_t left = bars; left & (left - 1); left &= left - 1) {
        const int start = __builtin_ctzll(left) + 1;
        room = __builtin_ctzll(left & (left - 1)) - start;
        for (int cell = 0, pitch = (room + 1) / 3; cell < 3; cell++)
            columns |= cell_bit(start + (room - 2 * pitch) / 2 + cell * pitch);
    }
    if (count_bits(bars) == 2) // with no frame, the outer blocks are like the middle
        columns |= columns << (room + 1) | columns >> (room + 1);
    for (int pitch = 4; pitch > 0 && !bars && digits & ~columns; pitch--) {
        const int left = __builtin_ctzll(digits);
        columns = 0;
        for (int column = left % pitch; column < left + pitch * CLASSIC_SIZE; column += pitch)
            columns |= cell_bit(column);
    }
    return digits & ~columns ? digits : columns;
}

void table_begin(Table *table, const Scan *scan, char by, bool has_empty_rows)
{
    table->scan = scan;
    table->by = by;
    table->has_empty_rows = has_empty_rows;
    table->has_holes = by != BY_CHARACTERS && by != BY_WORDS;
    table->columns = table->count = 0;
    uint64_t digits = 0, bars = 0;
    for (int i = 0; by == BY_COLUMNS && i < CLASSIC_SIZE && row_at(table, i); i++) {
        digits |= columns_with(table->rows[i].line, "123456789");
        bars |= columns_with(table->rows[i].line, "|");
    }
    table->columns = count_bits(digits) > 1 ? find_columns(digits, bars) : 0;
    table->count = 0;
}

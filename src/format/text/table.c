#include "format/text/table.h"

enum {
    WIDEST_GAP = 16
};

static bool gap_has(const Token *word, const char *characters)
{
    const char *gap = word[-1].text + word[-1].length;
    return gap + strcspn(gap, characters) < word->text;
}

static void cut_words(const Charset *charset, Cut cut, Row *row)
{
    const Tokens *tokens = row->line->tokens;
    const Token *end = tokens->words + tokens->end - cut.labels_right;
    int widest = 0;
    for (const Token *word = tokens->words + tokens->first + cut.labels_left; word < end; word++) {
        if (row->words++) {
            const int gap = (int)(word->text - word[-1].text) - word[-1].length;
            const bool is_word =
                g_ascii_isalpha(*word->text) && word->length > 1 && cut.by != BY_WORDS;
            row->bars |= gap_has(word, "|!+/#") ? cell_bit(row->found.count) : 0;
            row->breaks |=
                gap > widest + 1 || is_word || gap_has(word, "(#") ? cell_bit(row->found.count) : 0;
            row->narrowest_gap = MIN(row->narrowest_gap, gap);
            widest = MAX(widest, gap);
        }
        add_word(charset, &row->found, *word, cut.by == BY_WORDS);
    }
}

static uint64_t columns_with(const char *text, const char *characters)
{
    uint64_t columns = 0;
    for (const char *at = text; (at = strpbrk(at, characters)); at++)
        columns |= cell_bit((int)(at - text));
    return columns;
}

static void cut_columns(const Table *table, Row *row)
{
    const char *text = row->line->tokens->text;
    for (uint64_t left = table->columns; left; left &= left - 1) {
        const char *at = text + strnlen(text, (size_t)__builtin_ctzll(left));
        add_cell(&table->scan->charset, &row->found,
                 (Token){row->line, at, g_ascii_isdigit(*at), false});
    }
    row->bars = columns_with(text, "|");
    // A bar out of line shows a cell too few or too many, though the digits may still line up.
    const Row *first = table->count && *text ? table->rows : row;
    if (row->bars != first->bars || strspn(text, "\t") != strspn(first->line->tokens->text, "\t"))
        row->found.count += row->bars > first->bars ? 1 : -1;
}

static int label_of(const Tokens *tokens, Cut cut)
{
    if (tokens->end - tokens->first < cut.labels_left + cut.labels_right + !has_holes(cut))
        return -1;
    const int left = cut.labels_left ? ordinal_of(as_cell(tokens->words[tokens->first])) : -1;
    const int right = cut.labels_right ? ordinal_of(tokens->words[tokens->end - 1]) : -1;
    return cut.labels_left && cut.labels_right && left != right ? -1 : MAX(left, right);
}

// How many fields a row had. White space is often stripped from the end of a text, tabs too.
static int full_width(const Table *table, const Row *row)
{
    if (table->cut.has_empty_rows)
        return MAX_SIZE + MIN_SIZE; // room for a margin
    const bool is_stripped = table->cut.by == '\t' && !row->ends_empty && row->found.written &&
                             table->count && !scan_peek(table->scan, row->index + 1);
    return is_stripped ? table->rows[0].found.count : 0;
}

Row cut_row(const Table *table, const Row *row, Token *cells)
{
    const Charset *charset = &table->scan->charset;
    const Cut cut = table->cut;
    Row fresh = {row->line,
                 row->index,
                 row->gap,
                 .found.cells = cells,
                 .label = label_of(row->line->tokens, cut),
                 .narrowest_gap = WIDEST_ROW};
    if (!has_holes(cut)) {
        cut_words(charset, cut, &fresh);
        fresh.found.written = cell_bit(fresh.found.count) - 1;
    } else if (cut.by == BY_COLUMNS) {
        cut_columns(table, &fresh);
    } else {
        add_fields(charset, &fresh.found, row->line, cut.by,
                   cut.labels_left ? row->line->tokens->first : -1);
        fresh.ends_empty =
            fresh.found.count > 1 && !(fresh.found.written & cell_bit(fresh.found.count - 1));
        for (const int width = full_width(table, &fresh); fresh.found.count < width;)
            add_cell(charset, &fresh.found, (Token){row->line, "", 0, false});
    }
    return fresh;
}

static bool is_row(const Table *table, const Row *row)
{
    const Cut cut = table->cut;
    const Tokens *tokens = row->line->tokens;
    if (tokens->kind == LINE_RULE) {
        const int width = (table->count ? row - 1 : row)->found.count;
        return cut.has_empty_rows && !has_holes(cut) && row->found.blanks == row->found.count &&
               ABS(row->found.count - width) <= 1 && row->found.count >= MIN_SIZE &&
               !strpbrk(tokens->text, row->found.blank == '-' ? "_*." : "-.");
    }
    if (tokens->kind == LINE_BLANK)
        return has_holes(cut) && (cut.has_empty_rows || strchr(tokens->text, cut.by));
    return tokens->kind == LINE_CELLS ||
           (tokens->kind == LINE_PROSE && !cut.has_empty_rows && row->found.count >= MIN_SIZE);
}

static bool ends_table(const Table *table, const Tokens *tokens)
{
    if (tokens->count > MAX_CELLS)
        return true;
    if (tokens->kind < LINE_PROSE)
        return false;
    if (table->cut.by == BY_COLUMNS)
        return !matches("^(?!(.*\\|){5})\t*[1-9 |]{0,62}$", tokens->text);
    return tokens->longest > CLASSIC_CELLS ||
           (tokens->kind == LINE_PROSE &&
            !(has_holes(table->cut) && strchr(tokens->text, table->cut.by)));
}

const Row *row_at(Table *table, int number)
{
    for (int gap = 0; table->count <= number; table->next++) {
        const Line *line = gap <= WIDEST_GAP && table->count <= MAX_CELLS
                               ? scan_peek(table->scan, table->next)
                               : NULL;
        if (!line || ends_table(table, tokens_of(table->scan, line)))
            return NULL;
        Row *row = &table->rows[table->count];
        *row = cut_row(table, &(Row){line, table->next, .gap = gap}, NULL);
        const bool counts = is_row(table, row);
        if (!counts && (!table->count || line->tokens->kind == LINE_PROSE))
            return NULL;
        table->count += counts;
        gap = counts ? 0 : gap + (line->tokens->kind == LINE_RULE ? 1 : 2);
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

void table_begin(Table *table, Scan *scan, Cut cut)
{
    table->scan = scan;
    table->cut = cut;
    table->columns = table->count = table->next = 0;
    uint64_t digits = 0, bars = 0;
    for (int i = 0; cut.by == BY_COLUMNS && i < CLASSIC_SIZE && row_at(table, i); i++) {
        digits |= columns_with(table->rows[i].line->tokens->text, "123456789");
        bars |= table->rows[i].bars;
    }
    table->columns = count_bits(digits) > 1 ? find_columns(digits, bars) : 0;
    table->count = table->next = 0;
}

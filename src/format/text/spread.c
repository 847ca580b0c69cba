// Cells that make neither one run nor a square: in words of one line, or in lines of any length.
#include "format/text/reading.h"

enum {
    MOST_EXTRAS = 3,       // words on either side, such as a number or a rating
    SHORTEST_DAMAGED = 40, // anything shorter may be a row, or two side by side
    SHORTEST_REMNANT = 8,
    SHORTEST_LIST = 14,
};

// A space for each blank, in quotes or as the whole line.
static Draft *read_spaced(const Scan *scan, const Line *line, const char *text, size_t length)
{
    if (4 * length < 3 * (size_t)CLASSIC_CELLS || length > CLASSIC_CELLS + CLASSIC_SIZE ||
        !g_strstr_len(text, (gssize)length, "  "))
        return NULL;
    Cells found = {.cells = (Token[MAX_CELLS]){{0}}};
    for (const char *at = text; at < text + length; at++)
        add_cell(&scan->charset, &found, (Token){line, at, *at != ' ', false});
    if (found.digits <= MAX_SIZE || found.blank || found.strays + found.letters > 2)
        return NULL;
    return length == CLASSIC_CELLS ? draft_of_cells(scan, found.cells, CLASSIC_SIZE, false)
                                   : wrong_cell_count(line, found.count, 0);
}

// One row of a spreadsheet, which may begin with an id or end with a delimiter.
static Draft *read_fields(const Scan *scan, const Line *line, char delimiter)
{
    Cells found = {.cells = (Token[MAX_CELLS]){{0}}};
    add_fields(&scan->charset, &found, line, delimiter, -1);
    const int extra = found.count - CLASSIC_CELLS;
    Reading best = {0};
    for (int first = 0; first <= extra && extra <= 1 && !best.draft; first++) {
        if (!extra || (first ? found.cells[0].length : !found.cells[CLASSIC_CELLS].length))
            weigh(scan,
                  (Reading){draft_of_cells(scan, found.cells + first, CLASSIC_SIZE, false), 1, 1,
                            .needs_soundness = extra},
                  &best);
    }
    return best.draft;
}

// The cells come in groups of one length. Without that rule, a rating could stand in for a lost
// cell.
static Draft *read_groups(const Scan *scan, const Line *line, const Token *first, const Token *end)
{
    int singles = 0;
    for (const Token *word = first; word < end; word++)
        singles += as_cell(*word).length <= 1;
    const bool by_words = end - first == CLASSIC_CELLS || 2 * singles > end - first;
    const int group = by_words ? 1 : first[(end - first) / 2].length;
    for (int i = 0; i < 2 * MOST_EXTRAS && first + 1 < end &&
                    !(by_words && size_of_cells((size_t)(end - first)));
         i++) {
        const Token edge = i % 2 ? end[-1] : *first;
        if (by_words ? as_cell(edge).length > 1 : edge.length != group)
            i % 2 ? end-- : first++;
    }
    Cells found = {.cells = (Token[MAX_CELLS]){{0}}};
    bool is_even = first + 1 < end;
    for (const Token *word = first; word < end; word++) {
        add_word(&scan->charset, &found, *word, by_words);
        is_even &= by_words || word->length == group;
    }
    const int size = size_of_cells((size_t)found.count);
    const bool is_mixed = found.blanks && found.blanks < found.count;
    if (!size && is_mixed && found.count >= SHORTEST_DAMAGED && 5 * found.blanks >= found.count)
        return wrong_cell_count(line, found.count, 0);
    if (!size || !is_even || (size % group && group % size) ||
        !(is_mixed || size == CLASSIC_SIZE || (by_words && size > MIN_SIZE)))
        return NULL;
    g_autoptr(Draft) draft = draft_of_cells(scan, found.cells, size, false);
    return !draft->fault || found.count >= SHORTEST_DAMAGED ? g_steal_pointer(&draft) : NULL;
}

Draft *read_spread(const Scan *scan, const Line *line)
{
    const Tokens *tokens = line->tokens;
    Draft *draft = NULL;
    for (const char *at = strchr(tokens->text, '"'), *end = NULL;
         !draft && at && (end = strchr(at + 1, '"')); at = strchr(end + 1, '"'))
        draft = read_spaced(scan, line, at + 1, (size_t)(end - at - 1));
    if (draft || tokens->kind != LINE_CELLS || tokens->end - tokens->first < 3)
        return draft;
    const char *delimiter = strpbrk(tokens->text, ",;\t");
    draft = delimiter && tokens->count >= MAX_SIZE ? read_fields(scan, line, *delimiter) : NULL;
    return draft ? draft
                 : read_groups(scan, line, tokens->words + tokens->first,
                               tokens->words + tokens->end);
}

// A line of mostly blanks, with no grid round it, is what is left of a puzzle.
void weigh_remnant(Scan *scan, const Line *line, Reading *best)
{
    const Tokens *tokens = line->tokens;
    Cells found = {.cells = (Token[MAX_CELLS]){{0}}};
    for (int i = tokens->first; tokens->kind == LINE_CELLS && i < tokens->end; i++)
        add_word(&scan->charset, &found, tokens->words[i], false);
    Draft *draft = tokens->text[strspn(tokens->text, "123456789 ")]
                       ? NULL
                       : read_spaced(scan, line, tokens->text, strlen(tokens->text));
    const int count = found.count;
    if (!draft && count >= SHORTEST_REMNANT && 2 * found.blanks > count &&
        found.digits + found.letters &&
        (found.blank == '.' || (scan->cells_above && found.blank == scan->blank_above) ||
         (found.blank == '0' && count >= MAX_SIZE - 1))) {
        if (count == scan->cells_above)
            draft = draft_of_cells(scan, found.cells, size_of_cells((size_t)count), false);
        else if (count == MAX_SIZE && !scan->cells_above)
            draft = wrong_row_count(line, 1, MAX_SIZE);
        else
            draft = wrong_cell_count(line, count, scan->cells_above);
    }
    if (draft)
        weigh(scan, (Reading){draft, 1, .evidence = 1}, best);
}

// Whether the row goes on a list of one or three cells a line, or a line that mail has broken. A
// short line must not be made up by the number of the next puzzle.
static bool goes_on(Table *table, const Row *row, int count)
{
    const int width = table->rows[0].found.count;
    if (!row || row->words < row->line->tokens->count ||
        (count >= CLASSIC_CELLS && (width > 1 || row->gap)))
        return false;
    if (width <= 3)
        return row->found.count == width && !row->found.strays &&
               (table->cut.by != BY_WORDS || row->line->tokens->longest <= 2 || row->found.blanks);
    const Line *next = row->line->length <= 4 && !strchr(".0", *row->line->text)
                           ? scan_peek(table->scan, row->index + 1)
                           : NULL;
    return (row->found.count == width ||
            (!row->gap && count + row->found.count == CLASSIC_CELLS)) &&
           !(next && next->length);
}

void weigh_joined(Table *table, Reading *best)
{
    const int width = table->rows[0].found.count;
    const bool is_list = width == 3 || (width == 1 && table->cut.by == BY_WORDS);
    if (!is_list && (width < 3 * CLASSIC_SIZE || width >= CLASSIC_CELLS))
        return;
    int count = 0, rows = 0, blanks = 0;
    for (; count <= MAX_CELLS && goes_on(table, row_at(table, rows), count); rows++) {
        count += table->rows[rows].found.count;
        blanks += table->rows[rows].found.blanks;
    }
    const int size = width == 1 || count == CLASSIC_CELLS ? size_of_cells((size_t)count) : 0;
    // A list with no blank may count anything.
    if (size != CLASSIC_SIZE && (width > 3 || rows < SHORTEST_LIST || !blanks || blanks == count))
        return;
    Token cells[2 * MAX_CELLS] = {0};
    for (int row = 0, done = 0; size && row < rows; row++)
        done += cut_row(table, &table->rows[row], cells + done).found.count;

    Draft *draft =
        size ? draft_of_cells(table->scan, cells, size, false)
             : draft_fault(
                   NULL, table->rows[0].line->number,
                   _("the list that starts here has %d cells, which is no size of grid; write each "
                     "row of the grid on a line"),
                   count);
    weigh(table->scan,
          (Reading){draft, table->rows[rows - 1].index + 1, MIN(rows, MAX_SIZE),
                    .needs_soundness = rows * width != count},
          best);
}

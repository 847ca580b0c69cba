// From a square of cells to a draft: which alphabet they are in, and what each one holds.
#include "format/text/cells.h"

static const char zero_and_digits[] = "0123456789ABCDEFG";

typedef struct {
    const Charset *charset;
    int size;
    const char *labels;
    bool has_numbers, has_marks; // what a cell of several characters is
    bool signs_entries;          // so that one digit alone is a given, even among marks
} Alphabet;

// Steps over the `u` or `+` of an entry, and returns it.
static char take_sign(const Charset *charset, Token *cell)
{
    if (cell->length < 2 || !strchr("u+", *cell->text) ||
        rank_of(charset, *cell->text) > RANK_BLANK)
        return '\0';
    cell->length--;
    return *cell->text++;
}

// The one character that a cell stands for, with 10 to 16 as A to G; or NUL.
static char symbol_of(const Alphabet *alphabet, Token cell)
{
    const int number = alphabet->has_numbers && g_ascii_isdigit(*cell.text) ? ordinal_of(cell) : -1;
    if (number >= 0 && number <= MAX_SIZE)
        return zero_and_digits[number];
    return cell.length == 1 ? *cell.text : '\0';
}

static void find_long_cells(Alphabet *alphabet, const Token *cells)
{
    bool has_groups = false, are_numbers = alphabet->size > CLASSIC_SIZE;
    for (int i = 0; i < alphabet->size * alphabet->size; i++) {
        Token cell = cells[i];
        alphabet->signs_entries |= take_sign(alphabet->charset, &cell) == 'u';
        int symbols = 0;
        for (const char *at = cell.text; at < cell.text + cell.length; at++) {
            symbols += *at == '0' || rank_of(alphabet->charset, *at) > RANK_BLANK;
            are_numbers &= cell.length <= 2 &&
                           (g_ascii_isdigit(*at) || rank_of(alphabet->charset, *at) <= RANK_BLANK);
        }
        has_groups |= symbols > 1 || (cell.length == 1 && *cell.text == '~');
    }
    alphabet->has_numbers = has_groups && are_numbers;
    alphabet->has_marks = has_groups && !are_numbers;
}

typedef struct {
    int of[256]; // by the symbol, in capitals
    int zeros, blanks;
} Counts;

static Counts count_symbols(const Alphabet *alphabet, const Token *cells)
{
    Counts counts = {0};
    for (const Token *cell = cells; cell < cells + alphabet->size * alphabet->size; cell++) {
        const char symbol = symbol_of(alphabet, *cell);
        counts.zeros += symbol == '0';
        counts.blanks += symbol != '0' && is_blank_cell(alphabet->charset, *cell);
        for (int at = 0; at < (symbol ? 1 : cell->length); at++)
            counts.of[(uint8_t)g_ascii_toupper(symbol ? symbol : cell->text[at])]++;
    }
    return counts;
}

static int count_labels(const Counts *counts, const char *labels, int size)
{
    int total = 0;
    for (int digit = 0; digit < size && labels[digit]; digit++)
        total += counts->of[(uint8_t)g_ascii_toupper(labels[digit])];
    return total;
}

// Takes the alphabet that has the most of the symbols. False if they could count from 0 or from 1.
static bool choose_labels(Alphabet *alphabet, const Counts counts, SymbolKind *kind)
{
    static const char letters[] = "ABCDEFGHIJKLMNOP";
    const char *own = alphabet->has_numbers ? "" : alphabet->charset->own;
    const int size = alphabet->size;
    const int in_digits = count_labels(&counts, alphabet->labels, size);
    const int in_letters = alphabet->has_numbers ? 0 : count_labels(&counts, letters, size);
    const bool is_own = *own && (counts.zeros <= size || !strchr(own, '0')) &&
                        (*kind != SYMBOLS_CUSTOM || (int)strlen(own) == size) &&
                        count_labels(&counts, own, size) >= MAX(in_digits, in_letters);
    if (is_own || (in_letters && in_letters >= in_digits)) {
        alphabet->labels = is_own ? own : letters;
        *kind = is_own ? *kind : SYMBOLS_LETTERS;
        return true;
    }
    const bool counts_from_one = counts.zeros > size || *kind == SYMBOLS_DIGITS;
    const bool has_top = counts.of[(uint8_t)zero_and_digits[size]];
    *kind = alphabet->has_numbers ? SYMBOLS_DIGITS : SYMBOLS_DEFAULT;
    if (counts_from_one || !counts.zeros)
        return counts_from_one || size < MAX_SIZE || alphabet->has_numbers || has_top ||
               !counts.of['F'];
    // A few zeros are blanks in a grid that is nearly full, and symbols beside other blanks.
    if (size <= CLASSIC_SIZE || has_top)
        return !counts.blanks || (has_top && size <= CLASSIC_SIZE);
    alphabet->labels = zero_and_digits;
    *kind = SYMBOLS_HEX;
    return true;
}

static void report_cell(Draft *draft, Token cell)
{
    g_autofree char *written =
        quote((Token){cell.line, cell.text, MIN(cell.length, LONGEST_ROW), false});
    if (cell.length > 1)
        draft_fault(draft, cell.line->number,
                    _("\"%s\" cannot stand in one cell of this grid; correct it"), written);
    else
        draft_fault(draft, cell.line->number,
                    _("\"%s\" is not a digit of this %dx%d grid; correct it, write a dot for a "
                      "blank, or give --symbols"),
                    written, draft->size, draft->size);
}

// Forum marks are passed over, and so are colours, which are lettered from A to H, as in 5a6b.
static bool is_tag(const Alphabet *alphabet, const char *at, Token group)
{
    const bool is_slip = g_ascii_toupper(*at) > 'H' && at > group.text && g_ascii_isdigit(at[-1]) &&
                         g_ascii_isdigit(at[1]);
    return g_ascii_ispunct(*at) || (g_ascii_isalpha(*at) && alphabet->size <= CLASSIC_SIZE &&
                                    alphabet->labels[0] == '1' && !is_slip);
}

static int digit_of(const Alphabet *alphabet, char symbol)
{
    const int digit = digit_among(alphabet->labels, symbol);
    return digit < alphabet->size ? digit : NO_DIGIT;
}

static void read_marks(const Alphabet *alphabet, Token cell, int index, Draft *draft)
{
    DigitSet listed = 0;
    for (const char *at = cell.text; at < cell.text + cell.length; at++) {
        const int digit = digit_of(alphabet, *at);
        if (digit == NO_DIGIT ? !is_tag(alphabet, at, cell) : has_bit(listed, digit))
            report_cell(draft, digit == NO_DIGIT ? (Token){cell.line, at, 1, false} : cell);
        listed |= digit == NO_DIGIT ? 0 : bit(digit);
    }
    if (!listed && symbol_of(alphabet, cell) != '~')
        report_cell(draft, cell);
    const CellKind alone = alphabet->signs_entries ? CELL_GIVEN : CELL_LONE;
    draft->kinds[index] = is_one_bit(listed) ? alone : CELL_MARKS;
    draft->digits[index] = listed;
}

static void read_cell(const Alphabet *alphabet, Token cell, int index, Draft *draft)
{
    const char sign = take_sign(alphabet->charset, &cell);
    const char symbol = symbol_of(alphabet, cell);
    const int value = digit_of(alphabet, symbol) + 1;
    if (value && !cell.is_prose && (sign || !alphabet->has_marks))
        draft_set(draft, index, sign ? 0 : value, value, 0);
    else if (!value && (symbol == '0' || is_blank_cell(alphabet->charset, cell)))
        return;
    else if (alphabet->has_marks && !cell.is_prose)
        read_marks(alphabet, cell, index, draft);
    else
        report_cell(draft, cell);
}

Draft *draft_of_map(const Token *cells, int count)
{
    int width = MIN_SIZE, joins = 0;
    while (width * (width + 1) < count)
        width++;
    char labels[MAX_CELLS];
    for (int cell = 0; cell < count; cell++) {
        const char label = labels[cell] = *cells[cell].text;
        if (cells[cell].length != 1 || !g_ascii_isalnum(label))
            return NULL;
        if (!strchr("0xXoO", label)) // these may be blanks
            joins += (cell > 0 && labels[cell - 1] == label) +
                     (cell >= width && labels[cell - width] == label);
    }
    if (2 * joins < count)
        return NULL;
    Draft *draft = draft_new_rules(cells->line->number);
    draft->map = g_strndup(labels, (gsize)count);
    draft->map_line = draft->line;
    return draft;
}

Draft *draft_of_cells(const Scan *scan, const Token *cells, int size, bool is_standard)
{
    Draft *draft = is_standard ? NULL : draft_of_map(cells, size * size);
    if (draft)
        return draft;
    draft = draft_new(cells->line->number, size, NULL);
    Alphabet alphabet = {&scan->charset, size, .labels = zero_and_digits + 1};
    find_long_cells(&alphabet, cells);
    draft->symbols = is_standard ? SYMBOLS_DEFAULT : scan->charset.symbols.kind;
    const bool is_clear =
        is_standard || choose_labels(&alphabet, count_symbols(&alphabet, cells), &draft->symbols);
    for (int cell = 0; cell < size * size; cell++)
        read_cell(&alphabet, cells[cell], cell, draft);
    if (!is_clear)
        draft_fault(draft, draft->line,
                    _("these symbols could count from 0 or from 1; give --symbols hex for 0, or "
                      "--symbols digits for 1"));
    return draft;
}

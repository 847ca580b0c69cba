// From a square of cells to a draft: which alphabet they are in, and what each one holds.
#include "format/text/table.h"

#include <stdlib.h>

static const char zero_and_digits[] = "0123456789ABCDEFG";

static int count_among(const char *symbols, const char *labels, int size)
{
    int count = 0;
    for (; *symbols; symbols++)
        count += (unsigned)digit_among(labels, *symbols) < (unsigned)size;
    return count;
}

// The alphabet that has the most of the symbols. NULL if they could count from 0 or from 1.
static const char *choose_labels(const char *symbols, int size, const char *own, SymbolKind *kind)
{
    const char *digits = zero_and_digits + 1, *letters = "ABCDEFGHIJKLMNOP";
    const int zeros = count_among(symbols, "0", 1);
    const int most = MAX(count_among(symbols, digits, size), count_among(symbols, letters, size));
    if (*own && count_among(symbols, own, size) >= most && (zeros <= size || !strchr(own, '0')) &&
        (*kind != SYMBOLS_CUSTOM || (int)strlen(own) == size))
        return own;
    const bool counts_from_one = zeros > size || *kind == SYMBOLS_DIGITS;
    const bool has_top = count_among(symbols, digits + size - 1, 1);
    *kind = most && count_among(symbols, letters, size) == most ? SYMBOLS_LETTERS : SYMBOLS_DEFAULT;
    if (*kind == SYMBOLS_LETTERS || counts_from_one)
        return *kind == SYMBOLS_LETTERS ? letters : digits;
    if (!zeros)
        return has_top || size < MAX_SIZE || !count_among(symbols, "F", 1) ? digits : NULL;
    // A few zeros are blanks in a grid that is nearly full, and symbols beside other blanks.
    if (size <= CLASSIC_SIZE || has_top)
        return !strpbrk(symbols, " .-_*xX") || (has_top && size <= CLASSIC_SIZE) ? digits : NULL;
    *kind = SYMBOLS_HEX;
    return zero_and_digits;
}

// Forum marks are passed over, and so are colours, which are lettered, as in 5a6b. Where entries
// have a sign, as in .sdx, one digit alone is a given. False if the word is no list of candidates.
static bool read_marks(Draft *draft, int cell, const char *word, const char *labels, bool has_signs)
{
    const bool is_entry = strchr("u+", *word) && digit_among(labels, *word) == NO_DIGIT;
    const bool has_colours = draft->size <= CLASSIC_SIZE && *labels == '1';
    bool has_slots = strlen(word) == CLASSIC_SIZE; // each of which has its digit or a blank
    for (int slot = 0; has_slots && slot < CLASSIC_SIZE; slot++)
        has_slots = word[slot] == '1' + slot || strchr(BLANKS, word[slot]);
    unsigned listed = 0;
    for (const char *at = word + is_entry; *at; at++) {
        const int digit = digit_among(labels, *at);
        const bool is_colour = has_colours && g_ascii_isalpha(*at) &&
                               (g_ascii_toupper(*at) <= 'H' || !listed || !at[1]);
        if (digit != NO_DIGIT && digit < draft->size && !has_bit(listed, digit))
            listed |= bit(digit);
        else if (!has_slots && !is_colour && (!g_ascii_ispunct(*at) || (*at == '.' && at[1])))
            return false;
    }
    if (is_one_bit(listed) && (is_entry || has_signs))
        draft_set(draft, cell, is_entry ? 0 : lowest_bit(listed) + 1, lowest_bit(listed) + 1, 0);
    else if (listed || !has_slots)
        draft_list(draft, cell, listed);
    return listed || has_slots || *word == '~';
}

// The cells, with 10 to 16 as A to G if they are numbers, and after them all that the groups hold.
// Only a whole cell is a blank, so zeros are left out there.
static char *all_symbols(const Cells *cells, bool has_numbers)
{
    GString *all = g_string_new(cells->symbols);
    for (int cell = 0; cell < cells->count; cell++) {
        const char *word = cells->words[cell] ? cells->words[cell]->text : "";
        if (all->str[cell] == NUMBER && has_numbers)
            all->str[cell] = zero_and_digits[strtoul(strpbrk(word, "01"), NULL, 10)];
        else if (all->str[cell] == NUMBER || all->str[cell] == GROUP)
            g_string_append(all, word);
    }
    g_strdelimit(all->str + cells->count, "0", GROUP);
    return g_string_free(all, FALSE);
}

// It quotes what was written: the word, or the first such character in it.
static void report_cell(Draft *draft, int cell, const Word *word, const char *text)
{
    const char *at = word ? strstr(word->text, text) : NULL;
    g_autofree char *written =
        at ? quote(word->line, word->start + (at - word->text), strlen(text)) : g_strdup(text);
    draft_fault(draft, word ? word->line->number : draft->line,
                _("r%dc%d holds \"%s\", which is not a digit of this %dx%d grid; correct it, write "
                  "a dot for a blank, or give --symbols"),
                cell / draft->size + 1, cell % draft->size + 1, written, draft->size, draft->size);
}

Draft *draft_of_symbols(const Cells *cells, int size)
{
    const Charset *charset = &cells->scan->charset;
    const bool has_pairs = strchr(cells->symbols, NUMBER);
    const bool has_marks = strchr(cells->symbols, GROUP) || (has_pairs && size <= CLASSIC_SIZE);
    const bool has_numbers = has_pairs && !has_marks;
    g_autofree char *all = all_symbols(cells, has_numbers);
    const bool has_signs = strchr(all, 'u') && rank_of(charset, 'u') < RANK_BLANK;
    Draft *draft = draft_new(cells->line->number, size, NULL);
    draft->symbols = cells->is_standard ? SYMBOLS_DEFAULT : charset->symbols.kind;
    const char *own = has_numbers ? "" : charset->own;
    const char *labels =
        cells->is_standard ? zero_and_digits + 1 : choose_labels(all, size, own, &draft->symbols);
    draft->symbols = has_numbers && draft->symbols != SYMBOLS_HEX ? SYMBOLS_DIGITS : draft->symbols;
    if (!labels)
        draft_fault(draft, draft->line,
                    _("these symbols could count from 0 or from 1; give --symbols hex for 0, or "
                      "--symbols digits for 1"));
    for (int cell = 0; labels && cell < size * size; cell++) {
        const Word *word = cells->words[cell];
        const char *text =
            word && all[cell] > 0 && all[cell] <= NUMBER ? word->text : (char[]){all[cell], '\0'};
        const int digit = digit_among(labels, all[cell]);
        if (digit == NO_DIGIT && strchr(" " BLANKS, all[cell]))
            continue;
        if (digit != NO_DIGIT && digit < size && !has_marks)
            puzzle_give(&draft->puzzle, cell, digit);
        else if (!has_marks || !read_marks(draft, cell, text, labels, has_signs))
            report_cell(draft, cell, word, text);
    }
    return draft;
}

// Cuts a line into cells: by its characters, its words or its fields.
#include "format/text/table.h"

void add_cell(Cells *cells, char symbol, const Word *word)
{
    const bool is_list = symbol == GROUP || symbol == NUMBER;
    const int rank = is_list           ? 1
                     : symbol == EMPTY ? RANK_BLANK
                                       : rank_of(&cells->scan->charset, symbol);
    cells->blanks += rank == RANK_BLANK;
    cells->strays += rank < RANK_BLANK;
    cells->letters += rank > RANK_BLANK && g_ascii_isalpha(symbol);
    cells->highest = MAX(cells->highest, rank);
    cells->written |= symbol == EMPTY || symbol == PROSE ? 0 : cell_bit(cells->count);
    if (cells->count < MAX_CELLS) {
        cells->symbols[cells->count] = symbol;
        cells->words[cells->count] = word;
    }
    cells->count++;
}

void add_cells(Cells *cells, const Cells *from, int first, int count)
{
    for (int cell = first; cell < first + count; cell++)
        add_cell(cells, from->symbols[cell], from->words[cell]);
}

void add_words(Cells *cells, const Word *first, const Word *end, char by)
{
    // The label of a tenth row is one cell, even where the others are run together.
    const char *label =
        end - first > 1 && first->length == 2 && first[1].length > 2 ? first->text : "";
    int widest = 0;
    for (const Word *word = first; word < end; word++) {
        const int width = word > first ? word->start - word[-1].start - word[-1].length : 0;
        const char *gap = word->line->tokens->text + word->start - width;
        if (width && (int)strcspn(gap, "|!+/#") < width)
            cells->bars |= cell_bit(cells->count);
        if (width > widest + 1 || (width && (int)strcspn(gap, "(#") < width))
            cells->breaks |= cell_bit(cells->count);
        widest = MAX(widest, width);
        const bool is_one_cell =
            by == BY_WORDS || (word->cell == NUMBER && strcmp(word->text, label) == 0);
        for (const char *at = is_one_cell ? (char[]){word->cell, '\0'} : word->text; *at; at++) {
            // A + marks an entry, unless it is a symbol.
            if (*at != '+' || rank_of(&cells->scan->charset, '+') > RANK_BLANK)
                add_cell(cells, *at, word);
        }
    }
}

// A drawn grid may have dotted lines within its blocks, and double ones between them. Its outer
// bars bound no cells.
void add_fields(Cells *cells, char delimiter)
{
    const Tokens *tokens = cells->line->tokens;
    const Word *word = tokens->words;
    const bool is_drawn = delimiter == '|';
    const char *at = tokens->text + (is_drawn ? strspn(tokens->text, " ") : 0);
    for (at += is_drawn && *at == '|'; at && !(is_drawn && !at[strspn(at, " ")]);) {
        const char *end = is_drawn ? at + strcspn(at, "|:") : strchrnul(at, delimiter);
        const Word *first = word;
        while (word < tokens->words + tokens->count && word->start < end - tokens->text)
            word++;
        const char symbol = word == first ? EMPTY : word == first + 1 ? first->cell : PROSE;
        add_cell(cells, symbol, word > first ? first : NULL);
        at = *end ? end + 1 + (is_drawn && end > at && strncmp(end - 1, " || ", 4) == 0) : NULL;
    }
}

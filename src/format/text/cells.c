#include "format/text/cells.h"

bool is_blank_cell(const Charset *charset, Token cell)
{
    return !cell.length || (cell.length == 1 && rank_of(charset, *cell.text) == RANK_BLANK);
}

void add_cell(const Charset *charset, Cells *found, Token cell)
{
    const bool is_blank = is_blank_cell(charset, cell);
    bool is_stray = cell.is_prose;
    for (const char *at = cell.text; !is_blank && at < cell.text + cell.length; at++) {
        found->highest = MAX(found->highest, rank_of(charset, *at));
        is_stray |= rank_of(charset, *at) <= RANK_BLANK &&
                    !strchr(cell.length > 1 ? "0u*+-^@%$()[]" : "~", *at);
    }
    if (!is_blank && !is_stray) {
        const int ordinal = ordinal_of(cell);
        const uint64_t symbol = cell_bit((ordinal < 0 ? *cell.text : ordinal) & WIDEST_ROW);
        found->has_repeat |= found->symbols & symbol;
        found->symbols |= symbol;
        *(g_ascii_isalpha(*cell.text) ? &found->letters : &found->digits) += 1;
    } else if (is_blank && cell.length &&
               (!found->blank || found->blank == '0')) { // beside dots, 0 is hexadecimal
        found->blank = *cell.text;
    }
    found->strays += is_stray;
    found->blanks += is_blank;
    found->written |= cell.length && !cell.is_prose && (cell.length == 1 || !is_stray)
                          ? cell_bit(found->count)
                          : 0;
    if (found->cells && found->count < MAX_CELLS)
        found->cells[found->count] = cell;
    found->count++;
}

void add_word(const Charset *charset, Cells *found, Token word, bool is_one_cell)
{
    if (is_one_cell)
        add_cell(charset, found, as_cell(word));
    for (int at = 0, length = 0; !is_one_cell && at < word.length; at += length) {
        const char *cell = word.text + at; // the + of an entry belongs to its digit
        length = 1 + (*cell == '+' && rank_of(charset, '+') < RANK_BLANK && at + 1 < word.length &&
                      rank_of(charset, cell[1]) > RANK_BLANK);
        add_cell(charset, found, (Token){word.line, cell, length, false});
    }
}

// A drawn grid may have dotted lines within its blocks, and double ones between them. Its outer
// bars bound no cells.
void add_fields(const Charset *charset, Cells *found, const Line *line, char delimiter, int label)
{
    const Tokens *tokens = line->tokens;
    const bool is_drawn = delimiter == '|';
    const char *at = tokens->text + (is_drawn ? strspn(tokens->text, " ") : 0);
    at += is_drawn && *at == '|';
    for (int word = 0; at && !(is_drawn && !at[strspn(at, " ")]);) {
        const char *end = is_drawn ? at + strcspn(at, "|:") : strchrnul(at, delimiter);
        Token field = {line, at, 0, false};
        for (; word < tokens->count && tokens->words[word].text < end; word++) {
            const Token next = as_cell(tokens->words[word]);
            field = field.length ? (Token){line, field.text,
                                           (int)(next.text + next.length - field.text), true}
                                 : next;
            field.is_prose |= word == label;
        }
        add_cell(charset, found, field);
        at = *end ? end + 1 + (is_drawn && end > at && strncmp(end - 1, " || ", 4) == 0) : NULL;
    }
}

// A line cut into words, once.
#ifndef NUMPRE_FORMAT_TEXT_TOKENS_H
#define NUMPRE_FORMAT_TEXT_TOKENS_H

#include "format/scan/scan.h"

enum {
    LONGEST_ROW = 2 * MAX_SIZE // cells: a longer word is a puzzle on one line, or nothing
};

// A piece of a line's folded text: a word, a field or a cell.
typedef struct {
    const Line *line;
    const char *text;
    int length; // 0 for an empty cell
    bool is_prose;
} Token;

typedef enum {
    LINE_BLANK, // nothing but separators
    LINE_RULE,  // a border, though it may prove to be a row of blanks
    LINE_COMMENT,
    LINE_PROSE,
    LINE_CELLS,
} LineKind;

typedef struct Tokens {
    LineKind kind;
    const char *written, *text; // without markup, and then folded
    const int *origins;         // where each character of the text was written
    int count, longest;
    int first, end;  // the longest stretch of words with no prose in it
    bool is_heading; // it counts the columns: 1 2 3, A B C or c1 c2 c3
    Token words[];
} Tokens;

bool is_comment(const Scan *scan, const Line *line);
const Tokens *tokens_of(const Scan *scan, const Line *line);
// The token as it was written, for a message or a title. The caller frees it.
char *quote(Token token);
// A word as one cell: `null`, `-1` and `..` are empty, and `5.0` or `_5_` is 5.
Token as_cell(Token word);
// The number of a label such as 7, G or c7, with A as 10; or -1.
int ordinal_of(Token label);
bool ordinal_follows(int before, int after);

#endif

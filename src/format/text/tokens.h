// A line cut into words, once.
#ifndef NUMPRE_FORMAT_TEXT_TOKENS_H
#define NUMPRE_FORMAT_TEXT_TOKENS_H

#include "format/scan/scan.h"

enum {
    LONGEST_ROW = 2 * MAX_SIZE, // cells: a longer word is a puzzle on one line, or nothing
    // As a cell, a word is its one character, or else one of these.
    PROSE = 1,
    GROUP,  // pencil marks, or an entry with its sign
    NUMBER, // up to 16, which may as well be two marks
    EMPTY = ' ',
};

typedef struct {
    const Line *line;
    const char *text; // a copy, with its own end
    int start, length;
    char cell;
} Word;

typedef enum {
    LINE_BLANK, // nothing but separators
    LINE_RULE,  // a border, though it may prove to be a row of blanks
    LINE_COMMENT,
    LINE_PROSE,
    LINE_CELLS,
} LineKind;

typedef struct Tokens {
    LineKind kind;
    const char *written, *text; // without forum tags, and then folded
    int count, longest;
    const Word *first, *end; // the longest stretch of words with no prose in it
    Word words[];
} Tokens;

bool is_comment(const Scan *scan, const Line *line);
const Tokens *tokens_of(const Scan *scan, const Line *line);
// A piece of the folded text as it was written, for a message. The caller frees it.
char *quote(const Line *line, long start, size_t length);
// Whether the line counts the columns: 1 2 3, A B C or c1 c2 c3.
bool is_heading(const Line *line);

// text.c takes at least the first line: as a puzzle, a fault, a title or nothing.
FormReader read_plain_text;
// line.c has a short cut for the lines of nearly every large collection: 81 digits and blanks.
FormReader read_classic_line;

#endif

// What each character can mean. Lines are first folded to one byte a character, so that the
// readers deal with a single kind of digit, blank and border.
#ifndef NUMPRE_FORMAT_SCAN_CHARSET_H
#define NUMPRE_FORMAT_SCAN_CHARSET_H

#include "board/symbols.h"

#define BLANKS ".0-_*xX" // 0 may prove to be a symbol

enum {
    FOLDED_OTHER = 0x7f, // any character beyond ASCII that means nothing in a grid
    RANK_SEPARATOR = -2,
    RANK_OTHER = -1,
    RANK_BLANK = 0,
};

typedef struct {
    Symbols symbols;        // from --symbols
    char own[MAX_SIZE + 1]; // the same, folded; empty for digits
    int16_t rank[256];      // of a symbol, the size of the smallest grid that can hold it
} Charset;

void charset_init(Charset *charset, const Symbols *symbols);
// `written` is valid UTF-8.
void charset_fold(const Charset *charset, const char *written, char *text);
// The place of a character among labels, in either case; or NO_DIGIT.
int digit_among(const char *labels, char character);

static inline int rank_of(const Charset *charset, char character)
{
    return charset->rank[(uint8_t)character];
}

#endif

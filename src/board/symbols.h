// The labels that stand for digits in input and output.
#ifndef NUMPRE_BOARD_SYMBOLS_H
#define NUMPRE_BOARD_SYMBOLS_H

#include "board/geometry.h"

enum {
    SYMBOL_BYTES = 8
};

typedef enum {
    SYMBOLS_DEFAULT, // 1 to 9, then A to G
    SYMBOLS_DIGITS,  // 1 to 16: two characters from 10 on
    SYMBOLS_LETTERS, // A to P
    SYMBOLS_HEX,     // 0 to F
    SYMBOLS_SHAPES,
    SYMBOLS_CUSTOM,
} SymbolKind;

typedef struct {
    SymbolKind kind;
    int count;                         // MAX_SIZE unless custom
    char text[MAX_SIZE][SYMBOL_BYTES]; // UTF-8; one or two columns wide
} Symbols;

// Any kind but SYMBOLS_CUSTOM.
Symbols symbols_of_kind(SymbolKind kind);
// Takes `digits`, `letters`, `hex`, `shapes`, or one distinct visible character for each digit
// of a supported grid. Returns NULL, or a translated reason for refusing.
const char *symbols_parse(const char *text, Symbols *symbols);

#endif

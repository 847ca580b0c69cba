// What cells, houses and digits are called, and which candidates are drawn.
#ifndef NUMPRE_WORDS_NOTATION_H
#define NUMPRE_WORDS_NOTATION_H

#include "board/symbols.h"

#include <glib.h>

typedef enum {
    COORDINATES_ROW_COLUMN, // r4c5
    COORDINATES_LETTER,     // D5: rows are letters, without I
} Coordinates;

typedef struct {
    Symbols symbols;
    Coordinates coordinates;
    // False: candidates are drawn once a step needs them. True: those of `candidates` always are.
    bool chooses_candidates;
    DigitSet candidates;
} Notation;

// A short string, returned by value.
typedef struct {
    char text[48];
} Label;

G_GNUC_PRINTF(1, 2) Label label_printf(const char *format, ...);

Notation default_notation(void);

static inline DigitSet candidates_to_draw(const Notation *notation, bool are_needed)
{
    if (notation->chooses_candidates)
        return notation->candidates;
    return are_needed ? UINT16_MAX : 0;
}

Label cell_label(const Notation *notation, const Geometry *geometry, int cell);
// Without its kind: "5"; with lettered rows "E".
Label house_number(const Notation *notation, const Geometry *geometry, int house);
// For a grid's margin: "r5", "c4", "b5"; with lettered rows "E", "4", "b5".
Label house_label(const Notation *notation, const Geometry *geometry, int house);
// For a sentence, translated: "row 5".
Label house_words(const Notation *notation, const Geometry *geometry, int house);
// The letter of colour 0 to 3, or of a set. It is no digit's symbol.
char color_letter(const Notation *notation, int index);
char set_letter(const Notation *notation, const Geometry *geometry, int index);
// "2.8".
Label rating_label(int rating);

#endif

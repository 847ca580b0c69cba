// What stands in a cell: a given [4], an entry (4), or candidates, each with its sign.
#ifndef NUMPRE_RENDER_TERM_GRID_PIECES_H
#define NUMPRE_RENDER_TERM_GRID_PIECES_H

#include "render/term/canvas.h"
#include "words/scene.h"

// A digit with all that must stay beside it, or the letter of a set.
typedef struct {
    int digit; // NO_DIGIT for the letter
    Role mark;
    const char *sign, *open, *close;
    Label text, number;
    int width;
    bool has_comma; // as its sign, which is dropped at the start of a line
} Piece;

typedef struct {
    int count;
    Piece items[MAX_SIZE + 1];
} Pieces;

typedef enum {
    PIECES_IN_A_ROW,
    PIECES_IN_PLACES,
    PIECES_BARE, // in a row, on a grid without candidates, where a given needs no brackets
} Wording;

void list_pieces(const Scene *scene, const Look *look, int cell, Wording wording, Pieces *pieces);
// The columns that the widest digit takes.
int symbol_width(const Look *look, const Geometry *geometry);
// Whether the digits are numbers of two figures, which would run into each other.
bool needs_commas(const Look *look, const Geometry *geometry);

#endif

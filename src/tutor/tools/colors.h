// The colours that a player puts on cells and candidates. They mean whatever the player likes.
#ifndef NUMPRE_TUTOR_TOOLS_COLORS_H
#define NUMPRE_TUTOR_TOOLS_COLORS_H

#include "words/notation.h"
#include "words/scene.h"

enum {
    NO_COLOR,
    COLOR_COUNT = 4 // counted from 1: 1 and 2 are a pair of opposites, and so are 3 and 4
};

// A plain value, and `(Colors){0}` has none.
typedef struct {
    uint8_t cells[MAX_CELLS];
    uint8_t candidates[MAX_CELLS][MAX_SIZE];
} Colors;

static inline int opposite_color(int color)
{
    return ((color - 1) ^ 1) + 1;
}

bool colors_any(const Colors *colors);
// Adds them wherever the scene shows nothing else. A colour is not drawn while its cell is filled
// or its candidate is gone from `known`.
void colors_draw(const Colors *colors, const Position *known, const Notation *notation,
                 Scene *scene);

#endif

// The one drawing of a Scene in terminal cells.
#ifndef NUMPRE_RENDER_TERM_GRID_H
#define NUMPRE_RENDER_TERM_GRID_H

#include "render/term/grid_layout.h"

// The digit that is drawn there, or whose fixed place it is; else NO_DIGIT.
int grid_digit_at(const Figure *figure, const GridLayout *layout, const Look *look, int x, int y);

// A new canvas of the layout's size.
Canvas *grid_draw(const Figure *figure, const GridLayout *layout, const Look *look);

// How to read the cells, translated.
const char *grid_key(void);
// Adds lines at the bottom of the canvas, from column `x`; none if there is nothing to say.
void legend_add(Canvas *canvas, int x, const Scene *scene, GridForm form, const Look *look);

#endif

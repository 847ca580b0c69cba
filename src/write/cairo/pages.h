// Lays a document out, in points.
#ifndef NUMPRE_WRITE_CAIRO_PAGES_H
#define NUMPRE_WRITE_CAIRO_PAGES_H

#include "write/cairo/pen.h"
#include "write/document.h"

// A figure is as tall as it needs to be. Returns its size.
Point draw_figure(const Pen *pen, const Panel *panel);
// Returns the number of pages.
int draw_pages(const Pen *pen, const Document *document, Point paper);

#endif

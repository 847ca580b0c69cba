// What a screen puts on a page.
#ifndef NUMPRE_TUI_FRAME_PAGE_PARTS_H
#define NUMPRE_TUI_FRAME_PAGE_PARTS_H

#include "render/term/grid.h"
#include "tui/frame/tui.h"
#include "words/explanation.h"

enum {
    // Words start here. The columns before are for signs that point at a line.
    WORDS_MARGIN = 2
};

typedef struct {
    int count, current;
    // The caller frees the label. A quiet item is drawn less strongly.
    char *(*label)(const void *data, int index, bool *is_quiet);
    const void *data;
} SideList;

typedef struct {
    const char *title, *status; // top left and top right
    const Binding *keys;
    const char *about; // a paragraph that heads the help

    // An explanation gives the page its words, and its title and scene unless those are set.
    const Explanation *explanation;
    int beat; // or WHOLE_FIGURE
    Figure figure;
    bool stresses_note; // which is otherwise an aside
    bool is_sparse;     // it leaves out the candidates that the explanation has no use for

    // Further words, after those of any explanation.
    const char *text;
    const Prose *words;
    // Or draw them, on a canvas as wide as there is room. Return the lines to keep in view.
    Span (*add_words)(Canvas *canvas, const Look *look, const void *data);
    const void *data;

    SideList list;
    const char *caption; // heads the side list
    Idle idle;

    // A line above the footer. Unlike a notice, it stays until it is set to NULL.
    const char *standing;
    // May be NULL. Its text stands after the status, and is asked for again every second. That
    // causes no event and does not disturb the idle work, which may be running meanwhile.
    Label (*clock)(const void *data);
    const void *clock_data;

    // The page keeps these. Each page_ask() starts at the top, or at what is newest, unless
    // `stays` is set for it.
    bool stays;
    int scroll, pan_x, pan_y;
} Page;

#endif

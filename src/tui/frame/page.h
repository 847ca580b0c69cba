// The shape that every screen has: a title, a grid with its legend, words that scroll, a list
// at the side where there is room, and a footer of keys. Any part may be left out.
//
//     Page page = {.title = _("Play"), .keys = keys};
//     for (Event event = {0}; event.request != REQUEST_LEAVE;) {
//         page.figure = (Figure){.scene = &scene, .cursor = cells_of(cursor)};
//         event = page_ask(tui, &page);
//         ...
//     }
#ifndef NUMPRE_TUI_FRAME_PAGE_H
#define NUMPRE_TUI_FRAME_PAGE_H

#include "tui/frame/page_parts.h"

typedef struct {
    int request;
    Key key;   // for a click, PRESS_CLICK or PRESS_RIGHT_CLICK
    int digit; // of a digit key, or of a candidate that was clicked; else NO_DIGIT
    // What was clicked: a cell, an item of the side list, a line of the words; else -1.
    int cell, item, line;
    const char *text; // of a paste; valid until the next event
} Event;

// Shows the page until a key or click means something to the caller. It sees to help,
// scrolling, resizing and clicks on the footer.
Event page_ask(Tui *tui, Page *page);

// The whole figure comes before the first beat. These return false if there is no further to go.
bool page_next_beat(Page *page);
bool page_previous_beat(Page *page);

// Where the request leaves the cursor, which wraps round at the edges.
int cursor_after(const Geometry *geometry, int cell, int request);

#endif

// Tools to think with, for any screen that has a position and a cursor: scanning, the views,
// colours, a chain of one's own, and a supposition on a scratch layer.
//
// Build the page as usual, and call tools_ask() in place of page_ask():
//
//     g_autoptr(Tools) tools = tools_new(tui);             // a new one for each puzzle
//     Event event = tools_ask(tools, &page, &position, &cursor);
//     if (event.request == REQUEST_PROVED)
//         ... tools->proof is a step that the user has proved, and wants to make
//
// The tools add their keys, drawing and words, and set the page's cursor and highlighted digit.
// Leave them s [ ] = : c # z i and !. While one is open it takes the digits, Enter, Esc and
// others as well. What they have seen to comes back as REQUEST_NONE.
#ifndef NUMPRE_TUI_TOOLS_TOOLS_H
#define NUMPRE_TUI_TOOLS_TOOLS_H

#include "tui/tools/state.h"
#include "tutor/tools/colors.h"

Tools *tools_new(Tui *tui);
void tools_free(Tools *tools);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tools, tools_free)

// `known` has every candidate that is not ruled out, whether the page shows it or not. A click may
// move the cursor.
Event tools_ask(Tools *tools, Page *page, const Position *known, int *cursor);

// Highlights the digit, or with NO_DIGIT none.
void tools_seek(Tools *tools, int digit);
// Closes any tool that would cover the screen's own words.
void tools_close(Tools *tools);

#endif

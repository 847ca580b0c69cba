// The terminal, from taking it over to leaving it as it was found.
//
// A screen is a function that loops on page_ask() until that returns REQUEST_LEAVE. Ctrl-C,
// SIGTERM, SIGHUP and a vanished terminal make every later page and dialog give up at once, so
// all screens return in the usual way and can save as they go.
#ifndef NUMPRE_TUI_FRAME_TUI_H
#define NUMPRE_TUI_FRAME_TUI_H

#include "solve/walk.h"
#include "tui/frame/terminal.h"
#include "tutor/state/store.h"

typedef struct {
    Look look;           // narrowed to what the terminal can show
    WalkOptions options; // from the command line, for any walk that a screen starts
    Store *store;        // pages show its notices
    char *notice;        // see tui_notify()
    Canvas *shown;       // what is on the screen
    GQueue kept;         // of Key: those that came during some work
    Terminal *terminal;
} Tui;

// Keys come from /dev/tty if standard input is no terminal. Call setlocale() first. May be NULL.
Tui *tui_open(const Look *look, const WalkOptions *options);
// If a signal ended the screens, this raises it again and does not return.
void tui_close(Tui *tui);
bool tui_is_ending(const Tui *tui);

// Falls back on the usual symbols if the locale cannot show these.
void tui_use_symbols(Tui *tui, const Symbols *symbols);
// Symbols of the user's own may be too few for a grid; then this tells the user.
bool tui_has_symbols_for(Tui *tui, const Geometry *geometry);

// A message above the footer of the next page, until the next key.
G_GNUC_PRINTF(2, 3) void tui_notify(Tui *tui, const char *format, ...);

typedef void Work(void *data, const atomic_bool *cancel);
// Runs the work on another thread and waits. If it takes a while, the footer says so and Esc
// sets `cancel`. Returns false if it was interrupted.
bool tui_work(Tui *tui, Work *work, void *data);

// Work to get on with while waiting for a key, which cancels it. `work` may be NULL.
typedef struct {
    Work *work;
    void *data;
} Idle;

// What follows is for pages and dialogs.

// Takes the canvas over.
void tui_show(Tui *tui, Canvas *canvas);
// Waits for a key. PRESS_NOTHING after a resize, and at once if the program is ending.
Press tui_read(Tui *tui);
// The same, but it also returns once the work is done, and then sets `is_done`.
Press tui_read_while(Tui *tui, Idle idle, Ticker ticker, bool *is_done);

#endif

// The terminal as curses has it: its modes, its signals, drawing on it and waiting for it.
#ifndef NUMPRE_TUI_FRAME_TERMINAL_H
#define NUMPRE_TUI_FRAME_TERMINAL_H

#include "render/term/canvas.h"
#include "tui/frame/keyboard.h"

#include <pthread.h>

typedef struct Terminal Terminal;

// Called every second while waiting for a key. `tick` may be NULL.
typedef struct {
    void (*tick)(void *data);
    void *data;
} Ticker;

// False if it cannot show a full screen; then text output is the way.
bool terminal_is_possible(void);
// Narrows the look to what the terminal can show. NULL if it will not do.
Terminal *terminal_open(Look *look);
// Returns the signal that asked the program to end, or 0.
int terminal_close(Terminal *terminal);
bool terminal_is_ending(const Terminal *terminal);

// Blank, and of the screen's size.
Canvas *screen_canvas(void);
// Whether the locale has the character.
bool terminal_can_show(gunichar character);
void terminal_draw(const Canvas *canvas, const Look *look);

// Waits for input, or gives PRESS_NOTHING once `other_fd` can be read; that may be -1.
Press terminal_read(Terminal *terminal, int other_fd, Ticker ticker);

// A thread that leaves signals to the one that reads keys.
bool start_quiet_thread(pthread_t *thread, void *(*run)(void *), void *data);

#endif

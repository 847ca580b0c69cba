// Runs the real program in a pseudo-terminal, and reads its screen through libvterm. Whatever
// waits fails the test, showing the screen, if it waits in vain.
#ifndef NUMPRE_TESTS_SCREEN_H
#define NUMPRE_TESTS_SCREEN_H

#include "support/support.h"

#define KEYS_UP "\033OA"
#define KEYS_DOWN "\033OB"
#define KEYS_RIGHT "\033OC"
#define KEYS_LEFT "\033OD"
#define KEYS_ENTER "\r"
#define KEYS_ESCAPE "\033"
#define KEYS_BACKSPACE "\177"
#define KEYS_PASTE(text) "\033[200~" text "\033[201~"

typedef struct Screen Screen;

// `(Setting){0}` is an 80x24 xterm with 256 colours and UTF-8.
typedef struct {
    int columns, rows;
    const char *variables; // "NAME=value NAME=value"
    const char *piped;     // text for standard input, which then stays open
    // The working folder and the home, and so where state is saved. By default, a new one that
    // goes with the screen.
    const char *folder;
} Setting;

// The arguments are parted by spaces, with quotes as in a shell.
Screen *screen_start(Setting setting, const char *arguments);
// Kills the program if it still runs.
void screen_free(Screen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Screen, screen_free)

void screen_type(Screen *screen, const char *keys);
// As screen_type(), but an Esc may run into what follows it.
void screen_send(Screen *screen, const char *bytes);
void screen_click(Screen *screen, const char *text);
void screen_resize(Screen *screen, int columns, int rows);
void screen_signal(Screen *screen, int number);
// Closes the pipe to its standard input.
void screen_end_input(Screen *screen);
// Closes the terminal under the program.
void screen_hang_up(Screen *screen);

// Turns the wheel one notch down, over the text.
void screen_wheel(Screen *screen, const char *text);

// A line break and the spaces around it match one space, so wrapped words can be expected.
void screen_expect(Screen *screen, const char *text);
void screen_expect_gone(Screen *screen, const char *text);
// Waits for the rest of a picture, of which the expected text may have been only the start.
void screen_settle(Screen *screen);
// Types, and then expects.
void screen_after(Screen *screen, const char *keys, const char *text);
// The exit status, or 128 plus the signal.
int screen_expect_exit(Screen *screen);
// Whether the terminal's modes, screen, cursor and mouse are as they were at the start.
bool screen_is_restored(const Screen *screen);

typedef struct {
    int foreground, background; // indexes into the palette, or -1 for the terminal's own
    bool bold, underline, reverse;
} Paint;

// Of the character `offset` columns from the start of the text, which must be on one line.
Paint screen_paint(Screen *screen, const char *text, int offset);
// What it shows now, line by line. Valid until the next call on this screen.
const char *screen_text(Screen *screen);
const char *screen_folder(const Screen *screen);

// A new temporary folder, and its removal with all that it holds, which also frees the name.
char *make_folder(void);
void remove_folder(char *folder);

#endif

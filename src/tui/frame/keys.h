// Keys map to named requests in tables, which also give the footer and the help.
//
//     enum { UNDO = REQUEST_OWN, ENTER_DIGIT };
//     static const Binding keys[] = {
//         {ENTER_DIGIT, "digit", NULL, N_("Enter the digit")},
//         {UNDO, "u ^Z", N_("undo"), N_("Take back the last move")},
//         {0},
//     };
//
// Every page also has `?` for help, q and Esc to leave, and whichever of the scrolling keys its
// own table leaves free.
#ifndef NUMPRE_TUI_FRAME_KEYS_H
#define NUMPRE_TUI_FRAME_KEYS_H

#include "render/term/look.h"

#include <glib.h>

enum {
    REQUEST_NONE,
    REQUEST_LEAVE, // q or Esc; and once the program is ending, every request
    REQUEST_CLICK,
    REQUEST_PASTE,
    REQUEST_REFRESH, // the page's idle work is done
    // A page sees to these itself.
    REQUEST_NEXT_BEAT, // after the last comes the whole figure again
    REQUEST_PREVIOUS_BEAT,
    REQUEST_HELP,
    REQUEST_SCROLL_UP,
    REQUEST_SCROLL_DOWN,
    REQUEST_PAGE_UP,
    REQUEST_PAGE_DOWN,
    REQUEST_PAN_LEFT,
    REQUEST_PAN_RIGHT,
    REQUEST_PAN_UP,
    REQUEST_PAN_DOWN,
    // Those of CURSOR_KEYS, for cursor_after().
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_UP,
    REQUEST_DOWN,
    REQUEST_OWN, // the first of a screen's own
};

typedef struct {
    int request;
    // Separated by spaces: a character, ^R for Ctrl-R, `digit` for any digit of the grid, or left,
    // right, up, down (each also as shift-left and so on), home, end, pgup, pgdn, enter, space,
    // tab, shift-tab, esc, backspace, delete, wheel-up, wheel-down. The footer shows the first.
    const char *keys;
    const char *brief; // a word for the footer, or NULL; those that do not fit are left out
    const char *help;  // NULL to leave it out of the help
} Binding;

// A character, or one of these.
typedef gunichar Key;

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_LEFT = 0x110000, // beyond Unicode
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_SHIFT_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CLICK,
    PRESS_RIGHT_CLICK,
    PRESS_PASTE,
    PRESS_REFUSED_PASTE,
    PRESS_NOTHING, // no key, but the screen may need drawing again
};

extern const Binding common_keys[];

// For the table of a screen that has a cursor.
// clang-format off
#define CURSOR_KEYS                                      \
    {REQUEST_LEFT, "left h", NULL, N_("Move left")},     \
    {REQUEST_RIGHT, "right l", NULL, N_("Move right")},  \
    {REQUEST_UP, "up k", NULL, N_("Move up")},           \
    {REQUEST_DOWN, "down j", NULL, N_("Move down")}
// clang-format on

static inline bool moves_cursor(int request)
{
    return request >= REQUEST_LEFT && request <= REQUEST_DOWN;
}

// The first binding that names the key; `digit` counts as a name if `is_digit`. `keys` may be NULL.
int request_for(const Binding *keys, Key key, bool is_digit);
bool has_request(const Binding *keys, int request);
// The key that was pressed, where a Japanese input method has sent its full-width form.
Key key_without_ime(Key key);

// The digit that a key stands for, or NO_DIGIT. Beside the symbols themselves, 1 to 9 and A to G
// serve for symbols that a keyboard lacks.
int digit_for(Key key, const Symbols *symbols, int size);

// The keys of a binding as people call them, without those that `shadow` takes for something
// else. `size` is the grid's. The caller frees it.
char *keys_label(const Binding *binding, const Binding *shadow, bool first_only, const Look *look,
                 int size);

#endif

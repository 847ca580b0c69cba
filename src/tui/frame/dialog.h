// Small screens that ask or tell one thing, and then return.
#ifndef NUMPRE_TUI_FRAME_DIALOG_H
#define NUMPRE_TUI_FRAME_DIALOG_H

#include "tui/frame/page.h"

enum {
    MENU_HEADING = -1 // the value of an item that cannot be chosen
};

typedef struct {
    int value;
    char *label, *detail;
} MenuItem;

typedef struct {
    const char *title, *status;
    const char *intro; // may be NULL; a paragraph above the items
    int chosen; // the value at which the cursor starts, if any has it; afterwards, the choice
    bool is_outermost; // leaving it ends the program
    // May be NULL; draws the grid that goes with the item under the cursor.
    void (*picture)(const void *data, int value, Scene *scene);
    const void *data;
    MenuItem *items;
    int count;
} Menu;

// It copies the texts. `detail` may be NULL; it stands in a second column.
void menu_add(Menu *menu, int value, const char *label, const char *detail);
void menu_clear(Menu *menu);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Menu, menu_clear)

// The value of the item chosen, or -1.
int dialog_choose(Tui *tui, Menu *menu);

// An explanation as a whole figure, which one key plays in beats. `status` may be NULL.
void dialog_explain(Tui *tui, const Explanation *explanation, const char *status);

// These two ask at the foot of whatever is on the screen.

// One line of text, which the caller frees; NULL if the user backs out.
char *dialog_prompt(Tui *tui, const char *question, const char *initial);
// True only for y.
bool dialog_confirm(Tui *tui, const char *question);

#endif

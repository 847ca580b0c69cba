#include "tui/frame/bundled_menu.h"

#include "bank/bundled.h"
#include "base/gettext.h"

bool choose_bundled(Tui *tui, int *current, Puzzle *puzzle)
{
    g_auto(Menu) menu = {_("Bundled puzzles"), .chosen = *current};
    for (int i = 0; i < bundled_count(); i++)
        menu_add(&menu, i, bundled_name(i), bundled_description(i));
    do {
        if (dialog_choose(tui, &menu) < 0)
            return false;
        *current = menu.chosen;
        bundled_puzzle(menu.chosen, puzzle);
    } while (!tui_has_symbols_for(tui, puzzle->geometry));
    return true;
}

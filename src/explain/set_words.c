#include "explain/set_words.h"

static const char *sight_sentence(int holders)
{
    if (holders == 1)
        return _("So {digit} goes from every cell that sees it: {victims}.");
    return holders == 2 ? _("So {digit} goes from every cell that sees both: {victims}.")
                        : _("So {digit} goes from every cell that sees them all: {victims}.");
}

void conclude_one_holds(Teller *teller, CellSet cells, int digit, const char *message)
{
    CellSet holders = holders_in(teller, cells, digit);
    name_digit(teller, "digit", digit);
    name_cells(teller, "holders", holders, JOIN_OR, ROLE_REASON);
    name_cells(teller, "victims", step_victims(teller->step, digit), JOIN_AND, ROLE_ELIMINATED);
    begin_beat(teller);
    show_held(teller, holders, digit);
    show_conclusions(teller);
    say(teller, message);
    say(teller, sight_sentence(cells_count(holders)));
}

void conclude_all_used(Teller *teller)
{
    name_eliminations(teller, "eliminations");
    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("A cell that sees all of a digit's places there cannot have it."));
    say(teller, _("So remove {eliminations}."));
}

void show_supposed(Teller *teller, CellSet cells, int digit)
{
    show_digit(teller, cells, digit, ROLE_TRUE);
    show_legend(teller, ROLE_TRUE, _("true in this case"));
}

void show_held(Teller *teller, CellSet cells, int digit)
{
    show_digit(teller, cells, digit, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("one of these is true"));
}

void show_excluded(Teller *teller, CellSet cells, int digit)
{
    show_digit(teller, cells, digit, ROLE_FALSE);
    show_legend(teller, ROLE_FALSE, _("false in this case"));
}

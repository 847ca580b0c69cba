#include "words/set_words.h"

enum {
    SETS_IN_LEGEND = 8 // more would crowd out the other signs; the words name them all
};

static CellSet victims_seeing(const Teller *teller, CellSet holders, int digit)
{
    return cells_and(step_victims(teller->step, digit), common_peers(teller->geometry, holders));
}

static const char *sight_sentence(int holders, int victims)
{
    if (holders == 1)
        return PLURAL("So {victims}, which sees it, cannot be {digit}.",
                      "So {victims}, which see it, cannot be {digit}.", victims);
    if (holders == 2)
        return PLURAL("So {victims}, which sees both, cannot be {digit}.",
                      "So {victims}, which see both, cannot be {digit}.", victims);
    return PLURAL("So {victims}, which sees them all, cannot be {digit}.",
                  "So {victims}, which see them all, cannot be {digit}.", victims);
}

// Names {digit}, {holders} and {victims}. Returns how many victims there are.
static int name_sight(Teller *teller, CellSet holders, int digit)
{
    CellSet victims = victims_seeing(teller, holders, digit);
    name_digit(teller, "digit", digit);
    name_cells(teller, "holders", holders, JOIN_OR, ROLE_REASON);
    name_cells(teller, "victims", victims, JOIN_AND, ROLE_ELIMINATED);
    return cells_count(victims);
}

void tell_sight(Teller *teller, CellSet cells, int digit)
{
    CellSet holders = holders_in(teller, cells, digit);
    int victims = name_sight(teller, holders, digit);
    if (victims)
        say(teller, sight_sentence(cells_count(holders), victims));
}

// The cell of one claim loses the digit of the other, if it sees that. Returns whether it does.
static bool tell_crossing(Teller *teller, Claim own, Claim seen, bool is_second)
{
    if (cells_count(own.cells) > 1 ||
        !cells_meet(own.cells, victims_seeing(teller, seen.cells, seen.digit)))
        return false;
    name_cells(teller, "cell", own.cells, JOIN_OR, ROLE_ELIMINATED);
    name_digit(teller, "own_digit", own.digit);
    name_digit(teller, "digit", seen.digit);
    say(teller, is_second
                    ? _("Likewise {cell} cannot be {digit}.")
                    : _("So {cell} is {own_digit} or sees that {digit}, and cannot be {digit}."));
    return true;
}

void tell_either(Teller *teller, Claim one, Claim other)
{
    if (one.digit == other.digit) {
        tell_sight(teller, cells_or(one.cells, other.cells), one.digit);
    } else if (cells_count(cells_or(one.cells, other.cells)) == 1) {
        int cell = cells_first(one.cells);
        name_cell(teller, "cell", cell, ROLE_ELIMINATED);
        name_digits(teller, "digits",
                    teller->position->candidates[cell] & ~bit(one.digit) & ~bit(other.digit),
                    JOIN_NOR);
        say(teller, _("So {cell} cannot be {digits}."));
    } else {
        bool told = tell_crossing(teller, one, other, false);
        tell_crossing(teller, other, one, told);
    }
}

void tell_used_digits(Teller *teller, CellSet cells, unsigned digits)
{
    FOR_EACH_BIT (digit, digits) {
        CellSet holders = holders_in(teller, cells, digit);
        if (!name_sight(teller, holders, digit))
            continue;
        show_digit(teller, holders, digit, ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("the reason"));
        say(teller, _("There must be a {digit} in {holders}."));
        tell_sight(teller, holders, digit);
    }
}

void announce_one_holds(Teller *teller, CellSet cells, int digit)
{
    begin_beat(teller);
    show_held(teller, cells, digit);
    name_digit(teller, "digit", digit);
    name_cells(teller, "holders", holders_in(teller, cells, digit), JOIN_AND, ROLE_REASON);
    say(teller, cells_count(holders_in(teller, cells, digit)) > 1
                    ? _("One of {holders} must be {digit}.")
                    : _("{holders} must be {digit}."));
}

void conclude_one_holds(Teller *teller, CellSet cells, int digit, const char *message)
{
    begin_beat(teller);
    show_held(teller, cells, digit);
    show_conclusions(teller);
    name_sight(teller, holders_in(teller, cells, digit), digit);
    if (message)
        say(teller, message);
    tell_sight(teller, cells, digit);
}

void conclude_all_used(Teller *teller, CellSet cells, unsigned digits)
{
    begin_beat(teller);
    tell_used_digits(teller, cells, digits);
    show_conclusions(teller);
}

bool name_common_house(Teller *teller, const char *name, CellSet cells)
{
    const int house = common_house(teller->geometry, cells);
    if (house != NO_HOUSE)
        name_house(teller, name, house, ROLE_PLAIN);
    return house != NO_HOUSE;
}

char set_tag(const Teller *teller, int index)
{
    return set_letter(teller->notation, teller->geometry, index);
}

static Role set_tint(int index)
{
    static const Role tints[] = {ROLE_FIRST, ROLE_SECOND, ROLE_THIRD, ROLE_FOURTH};
    return tints[(size_t)index % G_N_ELEMENTS(tints)];
}

void name_set(Teller *teller, DigitGroup set, int index)
{
    name_text(teller, "set", (char[]){set_tag(teller, index), '\0'}, set_tint(index));
    name_cells(teller, "cells", group_cells(teller->geometry, set), JOIN_AND, set_tint(index));
    name_house(teller, "house", set.house, ROLE_PLAIN);
    name_digits(teller, "digits", set.digits, JOIN_AND);
}

void present_set(Teller *teller, DigitGroup set, int index, CellSet *earlier, const char *legend)
{
    CellSet cells = group_cells(teller->geometry, set);
    name_set(teller, set, index);
    show_cells(teller, cells, set_tint(index), set_tag(teller, index));
    if (index < SETS_IN_LEGEND)
        show_legend(teller, set_tint(index), legend);
    if (cells_meet(cells, *earlier)) {
        show_cells(teller, cells_and(cells, *earlier), ROLE_OVERLAP, '&');
        show_legend(teller, ROLE_OVERLAP, _("in more than one set"));
    }
    *earlier = cells_or(*earlier, cells);
}

void tell_almost_locked_set(Teller *teller, DigitGroup set, int index, CellSet *earlier)
{
    present_set(teller, set, index, earlier, _("set {set}"));
    say(teller, _("Set {set} is {cells}, with {digits}."));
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

void show_link_between(Teller *teller, ChainNode from, ChainNode to, Role role)
{
    show_link(teller, candidate_of(cells_first(node_cells(teller->geometry, from)), from.digit),
              candidate_of(cells_first(node_cells(teller->geometry, to)), to.digit), role);
}

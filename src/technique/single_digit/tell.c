// Two houses joined at one end, so that one of the far ends has the digit.
#include "technique/chain/notation.h"
#include "technique/single_digit/parts.h"
#include "words/set_words.h"

static void tell_house(Teller *teller, const StrongLink *link, Role tint, const char *message)
{
    begin_beat(teller);
    name_cells(teller, "homes", link_cells(teller->geometry, *link), JOIN_OR, ROLE_REASON);
    present_house(teller, "house", link->house, tint);
    show_digit(teller, link_cells(teller->geometry, *link), link->from.digit, ROLE_REASON);
    show_link_between(teller, link->from, link->to, ROLE_STRONG_LINK);
    say(teller, message);
}

static void tell_rectangle(Teller *teller, const Chain *chain, int joint)
{
    const Geometry *geometry = teller->geometry;
    const StrongLink *block = &chain->links[1];
    int far = cells_first(node_cells(geometry, block->to));
    const int cross[] = {joint,
                         geometry->house_of[far][house_kind(geometry, chain->links[0].house)]};
    name_houses(teller, "cross", cross, 2, JOIN_OR, ROLE_PLAIN);
    name_words(teller, "rectangle", _("empty rectangle"), ROLE_THIRD);
    show_cells(teller,
               cells_minus(geometry->house_cells[block->house], spread_of(geometry, cross, 2).once),
               ROLE_THIRD, 0);
    show_legend(teller, ROLE_THIRD, "{rectangle}");
    say(teller, _("These all lie in {cross}, around the {rectangle}."));
}

static void tell_near_ends(Teller *teller, const StrongLink *first, const StrongLink *second)
{
    const Geometry *geometry = teller->geometry;
    int digit = first->from.digit;
    begin_beat(teller);
    show_link_between(teller, first->to, second->from, ROLE_WEAK_LINK);
    show_legend(teller, ROLE_WEAK_LINK, _("not both"));
    int start = bookmark(teller);
    show_supposed(
        teller, cells_or(node_cells(geometry, first->to), node_cells(geometry, second->to)), digit);
    show_excluded(teller, node_cells(geometry, second->from), digit);
    say(teller, _("Unless {far} is {digit}, {near} is, which rules out {other_near} and puts a "
                  "{digit} in {other_far}."));
    withdraw_since(teller, start);
}

void tell_single_digit_pattern(Teller *teller)
{
    const Geometry *geometry = teller->geometry;
    const Chain *chain = &teller->step->pattern.chain;
    const StrongLink *first = &chain->links[0];
    const StrongLink *second = &chain->links[1];
    CellSet near = node_cells(geometry, first->to);
    CellSet far = node_cells(geometry, first->from);
    CellSet other_near = node_cells(geometry, second->from);
    CellSet other_far = node_cells(geometry, second->to);
    int joint = common_house(geometry, cells_or(near, other_near));
    note_chain(teller, chain);
    name_digit(teller, "digit", first->from.digit);
    name_cells(teller, "near", near, JOIN_OR, ROLE_REASON);
    name_cells(teller, "far", far, JOIN_OR, ROLE_REASON);
    name_cells(teller, "other_near", other_near, JOIN_AND, ROLE_REASON);
    name_cells(teller, "other_far", other_far, JOIN_OR, ROLE_REASON);

    tell_house(teller, first, ROLE_FIRST, _("{house} needs a {digit}, in {homes}."));
    show_legend(teller, ROLE_REASON, _("the reason"));
    show_legend(teller, ROLE_STRONG_LINK, _("one or the other"));
    tell_house(teller, second, ROLE_SECOND, _("So does {house}, in {homes}."));
    if (teller->step->technique == EMPTY_RECTANGLE)
        tell_rectangle(teller, chain, joint);
    tell_near_ends(teller, first, second);

    conclude_one_holds(teller, cells_or(far, other_far), first->from.digit,
                       _("Either way, {holders} is {digit}."));
}

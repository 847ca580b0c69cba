#include "technique/wing/parts.h"
#include "words/eureka.h"
#include "words/set_words.h"

static CellSet pair_of(const int cells[2])
{
    return cells_or(cells_of(cells[0]), cells_of(cells[1]));
}

// One case: the `link` digit is in one of the `causes`, which the pincer sees.
static void tell_case(Teller *teller, CellSet causes, int link, int pincer, int digit,
                      const char *message)
{
    name_cells(teller, "causes", causes, JOIN_OR, ROLE_FIRST);
    name_digit(teller, "link", link);
    name_cell(teller, "pincer", pincer, ROLE_SECOND);
    begin_beat(teller);
    FOR_EACH_CELL (cause, causes)
        show_link(teller, candidate_of(cause, link), candidate_of(pincer, link), ROLE_WEAK_LINK);
    int start = bookmark(teller);
    if (cells_count(causes) > 1)
        show_held(teller, causes, link);
    else
        show_supposed(teller, causes, link);
    show_excluded(teller, cells_of(pincer), link);
    show_supposed(teller, cells_of(pincer), digit);
    say(teller, message);
    withdraw_since(teller, start);
}

void tell_wing(Teller *teller)
{
    Wing wing = teller->step->pattern.wing;
    const DigitSet *candidates = teller->position->candidates;
    CellSet pivot = cells_of(wing.pivot);
    CellSet pincers = pair_of(wing.pincers);
    name_cell(teller, "pivot", wing.pivot, ROLE_FIRST);
    name_digits(teller, "options", candidates[wing.pivot], JOIN_OR);
    name_cell(teller, "first", wing.pincers[0], ROLE_SECOND);
    name_digits(teller, "first_options", candidates[wing.pincers[0]], JOIN_OR);
    name_cell(teller, "second", wing.pincers[1], ROLE_SECOND);
    name_digits(teller, "second_options", candidates[wing.pincers[1]], JOIN_OR);
    name_digit(teller, "digit", wing.digit);

    begin_beat(teller);
    show_cells(teller, pivot, ROLE_FIRST, set_tag(teller, 0));
    show_legend(teller, ROLE_FIRST, _("pivot"));
    show_cells(teller, pincers, ROLE_SECOND, set_tag(teller, 1));
    show_legend(teller, ROLE_SECOND, _("pincers"));
    say(teller, _("The pivot {pivot} ({options}) sees {first} ({first_options}) and {second} "
                  "({second_options})."));

    for (int i = 0; i < 2; i++) {
        int pincer = wing.pincers[i];
        tell_case(teller, pivot, lowest_bit(candidates[pincer] & ~bit(wing.digit)), pincer,
                  wing.digit, _("If it is {link}, {pincer} is {digit}."));
    }

    if (teller->step->technique == XY_WING) {
        const int first = lowest_bit(candidates[wing.pincers[0]] & ~bit(wing.digit));
        const int second = lowest_bit(candidates[wing.pincers[1]] & ~bit(wing.digit));
        note_cell_link(teller, wing.digit, bit(first), cells_of(wing.pincers[0]));
        note_text(teller, " - ");
        note_cell_link(teller, first, bit(second), pivot);
        note_text(teller, " - ");
        note_cell_link(teller, second, bit(wing.digit), cells_of(wing.pincers[1]));
        conclude_one_holds(teller, pincers, wing.digit, _("Either way, {holders} is {digit}."));
        return;
    }
    begin_beat(teller);
    int start = bookmark(teller);
    show_supposed(teller, pivot, wing.digit);
    say(teller, _("Otherwise it is {digit} itself."));
    withdraw_since(teller, start);
    conclude_one_holds(teller, cells_or(pivot, pincers), wing.digit,
                       _("In every case, {holders} is {digit}."));
}

static void note_w_wing(Teller *teller, WWing wing, CellSet homes)
{
    const CellSet near = cells_and(homes, teller->geometry->peers[wing.pincers[0]]);
    note_cell_link(teller, wing.digit, bit(wing.link_digit), cells_of(wing.pincers[0]));
    note_text(teller, " - ");
    note_claim(teller, bit(wing.link_digit), near);
    note_text(teller, " = ");
    note_claim(teller, bit(wing.link_digit), cells_minus(homes, near));
    note_text(teller, " - ");
    note_cell_link(teller, wing.link_digit, bit(wing.digit), cells_of(wing.pincers[1]));
}

void tell_w_wing(Teller *teller)
{
    WWing wing = teller->step->pattern.w_wing;
    CellSet pincers = pair_of(wing.pincers);
    CellSet homes = position_homes(teller->position, wing.house, wing.link_digit);
    name_cells(teller, "pincers", pincers, JOIN_AND, ROLE_SECOND);
    name_digits(teller, "options", bit(wing.digit) | bit(wing.link_digit), JOIN_OR);
    name_cells(teller, "homes", homes, JOIN_OR, ROLE_FIRST);
    name_digit(teller, "link", wing.link_digit);
    name_digit(teller, "digit", wing.digit);

    begin_beat(teller);
    present_house(teller, "house", wing.house, ROLE_FIRST);
    show_cells(teller, pincers, ROLE_SECOND, set_tag(teller, 0));
    show_legend(teller, ROLE_SECOND, _("pincers"));
    show_digit(teller, homes, wing.link_digit, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("places for {link}"));
    say(teller, _("{pincers} are each {options}. {house} needs a {link}, in {homes}."));

    note_w_wing(teller, wing, homes);
    for (int i = 0; i < 2; i++) {
        CellSet causes = cells_and(homes, teller->geometry->peers[wing.pincers[i]]);
        homes = cells_minus(homes, causes);
        tell_case(teller, causes, wing.link_digit, wing.pincers[i], wing.digit,
                  _("In {causes}, it makes {pincer} a {digit}."));
    }

    conclude_one_holds(teller, pincers, wing.digit, _("Either way, {holders} is {digit}."));
}

// Why each digit can fill only one of the cells.
static void tell_confinements(Teller *teller, CellSet cells, unsigned digits)
{
    while (digits) {
        const int house =
            common_house(teller->geometry, holders_in(teller, cells, lowest_bit(digits)));
        unsigned alike = bit(lowest_bit(digits));
        FOR_EACH_BIT (digit, house == NO_HOUSE ? 0 : digits) {
            if (cells_within(holders_in(teller, cells, digit),
                             teller->geometry->house_cells[house]))
                alike |= bit(digit);
        }
        name_digits(teller, "confined", alike, JOIN_AND);
        // TRANSLATORS: "their" is the four cells'; {confined} is one or more digits.
        say(teller,
            name_common_house(teller, "house", holders_in(teller, cells, lowest_bit(digits)))
                ? _("Their places for {confined} lie in {house}.")
                : _("Their places for {confined} see each other."));
        digits &= ~alike;
    }
}

void tell_wxyz_wing(Teller *teller)
{
    BentSet wing = teller->step->pattern.bent_set;
    unsigned digits = position_digits_in(teller->position, wing.cells);
    unsigned restricted = digits & ~wing.unrestricted;
    name_cells(teller, "cells", wing.cells, JOIN_AND, ROLE_FIRST);
    name_digits(teller, "digits", digits, JOIN_AND);
    name_digits(teller, "restricted", restricted, JOIN_AND);

    if (wing.unrestricted)
        announce_one_holds(teller, wing.cells, lowest_bit(wing.unrestricted));
    begin_beat(teller);
    show_cells(teller, wing.cells, ROLE_FIRST, set_tag(teller, 0));
    show_legend(teller, ROLE_FIRST, _("the wing"));
    say(teller, _("{cells} can hold only {digits}."));

    begin_beat(teller);
    show_digits(teller, wing.cells, restricted, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("once at most"));
    tell_confinements(teller, wing.cells, restricted);
    say(teller, _("So {restricted} fill one cell each, at most."));
    if (wing.unrestricted) {
        say(teller, _("The fourth needs a {digit}."));
        conclude_one_holds(teller, wing.cells, lowest_bit(wing.unrestricted), NULL);
    } else {
        say(teller, _("It takes all four digits to fill the four cells."));
        conclude_all_used(teller, wing.cells, digits);
    }
}

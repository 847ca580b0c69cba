// Sue de Coq, ALS-XZ and Death Blossom.
#include "explain/set_words.h"
#include "explain/tellings.h"

// A set as the reader meets it.
typedef struct {
    DigitGroup group;
    CellSet cells;
    Role tint;
    char tag;
} ShownSet;

static ShownSet shown_set(const Teller *teller, DigitGroup group, int index)
{
    static const Role tints[] = {ROLE_FIRST, ROLE_SECOND, ROLE_THIRD, ROLE_FOURTH};
    return (ShownSet){group, group_cells(teller->geometry, group),
                      tints[index % G_N_ELEMENTS(tints)], (char)('A' + index)};
}

static void name_tag(Teller *teller, const char *name, ShownSet set)
{
    name_text(teller, name, (char[]){set.tag, '\0'}, set.tint);
}

// Draws a set, and names its {set}, {cells}, {house} and {digits}.
static void present_set(Teller *teller, ShownSet set, const char *legend)
{
    name_tag(teller, "set", set);
    name_cells(teller, "cells", set.cells, JOIN_AND, set.tint);
    name_house(teller, "house", set.group.house, ROLE_PLAIN);
    name_digits(teller, "digits", set.group.digits, JOIN_AND);
    show_cells(teller, set.cells, set.tint, set.tag);
    show_legend(teller, set.tint, legend);
}

static void tell_set(Teller *teller, ShownSet set)
{
    present_set(teller, set, _("set {set}"));
    say(teller, is_one_bit(set.group.places)
                    ? _("Set {set} is {cells}, with {digits}.")
                    : _("Set {set} is {cells} in {house}, with {digits}."));
}

static void show_shared_cells(Teller *teller, CellSet shared)
{
    if (!cells_any(shared))
        return;
    show_cells(teller, shared, ROLE_OVERLAP, '&');
    show_legend(teller, ROLE_OVERLAP, _("in more than one set"));
}

static void tell_restricted_digit(Teller *teller, CellSet cells, int digit)
{
    CellSet homes = holders_in(teller, cells, digit);
    name_digit(teller, "link", digit);
    name_house(teller, "house", common_house(teller->geometry, homes), ROLE_PLAIN);
    show_digit(teller, homes, digit, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("in one set at most"));
    say(teller, _("They cannot both hold {link}, as all their {link}s are in {house}."));
}

static void tell_lacking_set(Teller *teller, ShownSet set, int link, unsigned digits,
                             const char *message)
{
    begin_beat(teller);
    int start = bookmark(teller);
    show_excluded(teller, set.cells, link);
    FOR_EACH_BIT (digit, digits)
        show_held(teller, set.cells, digit);
    say(teller, message);
    withdraw_since(teller, start);
}

static unsigned eliminated_digits(const Step *step)
{
    unsigned digits = 0;
    for (int i = 0; i < step->elimination_count; i++)
        digits |= bit(candidate_digit(step->eliminations[i]));
    return digits;
}

static void tell_single_link(Teller *teller, const ShownSet sets[2], int link)
{
    CellSet cells = cells_or(sets[0].cells, sets[1].cells);
    unsigned digits = eliminated_digits(teller->step);
    name_digits(teller, "held", digits, JOIN_AND);
    name_tag(teller, "first", sets[0]);
    name_tag(teller, "second", sets[1]);
    tell_lacking_set(teller, sets[0], link, digits, _("If {first} lacks {link}, it holds {held}."));
    tell_lacking_set(teller, sets[1], link, digits,
                     _("If {first} has {link}, {second} lacks it and holds {held}."));
    if (is_one_bit(digits)) {
        conclude_one_holds(teller, cells, lowest_bit(digits),
                           _("Either way, {holders} is {digit}."));
        return;
    }
    conclude_all_used(teller);
    show_digits(teller, cells, digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
}

static void tell_double_link(Teller *teller, CellSet cells, unsigned restricted)
{
    retitle(teller, _("ALS-XZ: doubly linked"));
    name_digits(teller, "links", restricted, JOIN_AND);
    name_eliminations(teller, "eliminations");
    begin_beat(teller);
    show_digits(teller, cells, eliminated_digits(teller->step) & ~restricted, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("certain to be used"));
    say(teller, _("Neither set can lack both, so they share out {links}, and each holds all its "
                  "other digits."));

    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("Those digits go from cells that see all their places in one set, and {links} "
                  "from cells that see all theirs in both."));
    say(teller, _("So remove {eliminations}."));
}

void tell_als_xz(Teller *teller)
{
    SetPair pair = teller->step->pattern.set_pair;
    const ShownSet sets[2] = {shown_set(teller, pair.sets[0], 0),
                              shown_set(teller, pair.sets[1], 1)};
    CellSet cells = cells_or(sets[0].cells, sets[1].cells);

    begin_beat(teller);
    tell_set(teller, sets[0]);
    tell_set(teller, sets[1]);
    show_shared_cells(teller, cells_and(sets[0].cells, sets[1].cells));
    say(teller, _("Each is almost locked: with one more digit than cells, it holds all its digits "
                  "but one."));

    begin_beat(teller);
    FOR_EACH_BIT (digit, pair.restricted)
        tell_restricted_digit(teller, cells, digit);

    if (is_one_bit(pair.restricted))
        tell_single_link(teller, sets, lowest_bit(pair.restricted));
    else
        tell_double_link(teller, cells, pair.restricted);
}

static void tell_side(Teller *teller, DigitGroup side, int index)
{
    present_set(teller, shown_set(teller, side, index), _("in {house}"));
    say(teller, PLURAL("In {house}, {cells} has only {digits}.",
                       "In {house}, {cells} have only {digits}.", count_bits(side.places)));
}

void tell_sue_de_coq(Teller *teller)
{
    SueDeCoq pattern = teller->step->pattern.sue_de_coq;
    CellSet core = group_cells(teller->geometry, pattern.core);
    CellSet cells = cells_or(core, cells_or(group_cells(teller->geometry, pattern.in_line),
                                            group_cells(teller->geometry, pattern.in_block)));
    unsigned twice = pattern.in_line.digits & pattern.in_block.digits;
    name_house(teller, "line", pattern.in_line.house, ROLE_FIRST);
    name_house(teller, "block", pattern.in_block.house, ROLE_SECOND);
    name_cells(teller, "core", core, JOIN_AND, ROLE_OVERLAP);
    name_digits(teller, "digits", pattern.core.digits, JOIN_AND);
    name_digits(teller, "twice", twice, JOIN_AND);
    name_number(teller, "count", cells_count(cells));
    name_number(teller, "digit_count", cells_count(cells) - count_bits(twice));

    begin_beat(teller);
    show_cells(teller, core, ROLE_OVERLAP, 'C');
    show_legend(teller, ROLE_OVERLAP, _("intersection"));
    say(teller, _("Where {line} crosses {block}, {core} have only {digits}."));

    begin_beat(teller);
    tell_side(teller, pattern.in_line, 0);
    tell_side(teller, pattern.in_block, 1);

    begin_beat(teller);
    show_digits(teller, cells, position_digits_in(teller->position, cells), ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("certain to be used"));
    say(teller, twice ? _("That is {digit_count} digits for {count} cells. Only {twice} can come "
                          "twice, once in {line} and once in {block}, so to fill the cells that "
                          "must happen, and every other digit is used too.")
                      : _("That is {count} digits for {count} cells. Each digit keeps to {line} "
                          "or to {block}, so none can come twice, and all must be used."));
    if (!twice) {
        conclude_all_used(teller);
        return;
    }
    name_eliminations(teller, "eliminations");
    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("A cell that is sure to see a digit there cannot have it."));
    say(teller, _("So remove {eliminations}."));
}

// The stem's digits that have the same petal as this one.
static unsigned options_of_petal(const Blossom *blossom, unsigned options, DigitGroup petal)
{
    unsigned alike = 0;
    FOR_EACH_BIT (option, options) {
        DigitGroup other = blossom->petals[option];
        alike |= other.house == petal.house && other.places == petal.places ? bit(option) : 0;
    }
    return alike;
}

static void tell_petal(Teller *teller, ShownSet petal, unsigned options, CellSet earlier)
{
    const Blossom *blossom = &teller->step->pattern.blossom;
    name_digits(teller, "case", options, JOIN_OR);
    begin_beat(teller);
    present_set(teller, petal, _("petal {set}"));
    show_shared_cells(teller, cells_and(earlier, petal.cells));
    int start = bookmark(teller);
    FOR_EACH_BIT (option, options) {
        show_supposed(teller, cells_of(blossom->stem), option);
        show_excluded(teller, petal.cells, option);
    }
    show_held(teller, petal.cells, blossom->digit);
    say(teller,
        _("If it is {case}, petal {set} ({cells}, with {digits}) loses that and holds {digit}."));
    withdraw_since(teller, start);
}

void tell_death_blossom(Teller *teller)
{
    const Blossom *blossom = &teller->step->pattern.blossom;
    unsigned options = teller->position->candidates[blossom->stem];
    name_cell(teller, "stem", blossom->stem, ROLE_FIN);
    name_digits(teller, "options", options, JOIN_OR);
    name_digit(teller, "digit", blossom->digit);

    begin_beat(teller);
    show_digits(teller, cells_of(blossom->stem), options, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("stem"));
    say(teller, _("The stem {stem} must be {options}, and sees every place for each in some petal. "
                  "A petal is an almost locked set: with one more digit than cells, it holds all "
                  "its digits but one."));

    CellSet cells = {0};
    for (int index = 0; options; index++) {
        ShownSet petal = shown_set(teller, blossom->petals[lowest_bit(options)], index);
        unsigned alike = options_of_petal(blossom, options, petal.group);
        tell_petal(teller, petal, alike, cells);
        cells = cells_or(cells, petal.cells);
        options &= ~alike;
    }

    conclude_one_holds(teller, cells, blossom->digit, _("In every case, {holders} is {digit}."));
}

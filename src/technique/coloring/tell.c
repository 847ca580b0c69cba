// Colouring, a link at a time. Colours are called by the letters that mark them in the grid.
#include "technique/coloring/parts.h"
#include "words/set_words.h"

// As {cell}, {digit} and {color}.
static void name_member(Teller *teller, Candidate candidate, int color)
{
    name_candidate(teller, candidate, color_role(color));
    name_color(teller, "color", color);
}

// As {other_cell}, {other_digit} and {other_color}.
static void name_other(Teller *teller, Candidate candidate, int color)
{
    name_cell(teller, "other_cell", candidate_cell(candidate), color_role(color));
    name_digit(teller, "other_digit", candidate_digit(candidate));
    name_color(teller, "other_color", color);
}

static CellSet cells_of_both(Candidate a, Candidate b)
{
    return cells_or(cells_of(candidate_cell(a)), cells_of(candidate_cell(b)));
}

static void name_shared_house(Teller *teller, Candidate a, Candidate b)
{
    name_house(teller, "house", common_house(teller->geometry, cells_of_both(a, b)), ROLE_PLAIN);
}

static bool is_medusa(const Teller *teller)
{
    return teller->step->technique == MEDUSA_3D;
}

static bool is_root(const Coloring *coloring, int index)
{
    return coloring->members[index].parent == index;
}

static void show_color_legend(Teller *teller, int color)
{
    name_color(teller, "color", color);
    show_legend(teller, color_role(color), _("colour {color}"));
}

static void tell_root(Teller *teller, ColoredCandidate root)
{
    begin_beat(teller);
    name_member(teller, root.candidate, root.color);
    if (is_medusa(teller))
        say(teller,
            _("Give each either-or pair the colours {a} and {b}, from the {digit} in {cell} on."));
    else if (root.color == 0)
        say(teller, _("Give the two places for {digit} in a house the colours {a} and {b}."));
    show_candidate(teller, root.candidate, color_role(root.color));
    show_color_legend(teller, root.color);
    show_color_legend(teller, root.color + 1);
}

static const char *link_sentence(const Teller *teller, const Coloring *coloring, int index)
{
    ColoredCandidate member = coloring->members[index];
    if (is_cell_truth(member.link))
        return _("{cell} is {other_digit} ({other_color}) or {digit} ({color}).");
    if (is_medusa(teller))
        return _("{house} has its {digit} in {other_cell} ({other_color}) or {cell} ({color}).");
    if (index > 1 && is_root(coloring, index - 1))
        return _(
            "In new colours, {house} pairs {other_cell} ({other_color}) with {cell} ({color}).");
    return index > 1 && member.parent == index - 1
               ? _("{house} pairs that with {cell} ({color}).")
               : _("{house} pairs {other_cell} ({other_color}) with {cell} ({color}).");
}

static void tell_link(Teller *teller, const Coloring *coloring, int index)
{
    ColoredCandidate member = coloring->members[index];
    ColoredCandidate parent = coloring->members[member.parent];
    // A Medusa is long enough to be set out as an argument.
    if (is_medusa(teller)) {
        begin_line(teller, 0);
        cite(teller, member.link);
    } else if (!is_root(coloring, index - 1)) {
        begin_beat(teller);
    }
    name_member(teller, member.candidate, member.color);
    name_other(teller, parent.candidate, parent.color);
    if (!is_cell_truth(member.link))
        name_house(teller, "house", truth_house(member.link), ROLE_PLAIN);
    say(teller, link_sentence(teller, coloring, index));
    show_candidate(teller, member.candidate, color_role(member.color));
    show_link(teller, parent.candidate, member.candidate, ROLE_STRONG_LINK);
    if (index == 1)
        show_legend(teller, ROLE_STRONG_LINK, _("one or the other"));
}

static void begin_conclusion(Teller *teller)
{
    begin_beat(teller);
    show_conclusions(teller);
    name_eliminations(teller, "eliminations");
}

static Claim claim_of(Candidate candidate)
{
    return (Claim){cells_of(candidate_cell(candidate)), candidate_digit(candidate)};
}

static void tell_trap(Teller *teller, const Candidate ends[2])
{
    name_member(teller, ends[0], 0);
    name_other(teller, ends[1], 1);
    say(teller, _("If colour {color} is true, {cell} is {digit}; if {other_color} is, {other_cell} "
                  "is {other_digit}."));
    begin_conclusion(teller);
    tell_either(teller, claim_of(ends[0]), claim_of(ends[1]));
}

static void tell_clash(Teller *teller, Candidate a, Candidate b)
{
    name_member(teller, a, 0);
    name_other(teller, b, 0);
    show_link(teller, a, b, ROLE_WEAK_LINK);
    if (candidate_cell(a) == candidate_cell(b)) {
        say(teller, _("But colour {color} would make {cell} both {digit} and {other_digit}."));
        return;
    }
    name_shared_house(teller, a, b);
    say(teller,
        _("But colour {color} would put {digit} in {house} twice, in {cell} and {other_cell}."));
}

static void tell_empty_cell(Teller *teller, const Coloring *coloring)
{
    DigitSet digits = teller->position->candidates[coloring->cell];
    begin_line(teller, 0);
    cite(teller, cell_truth(coloring->cell));
    name_cell(teller, "emptied", coloring->cell, ROLE_FIRST);
    name_digits(teller, "digits", digits, JOIN_OR);
    show_cells(teller, cells_of(coloring->cell), ROLE_FIRST, 0);
    show_legend(teller, ROLE_FIRST, "{emptied}");
    say(teller, _("{emptied} must be {digits}."));
    const Candidate *witness = coloring->witnesses;
    FOR_EACH_BIT (digit, digits) {
        name_member(teller, *witness, 0);
        name_digit(teller, "lost", digit);
        say(teller, candidate_cell(*witness) == coloring->cell
                        ? _("Colour {color} makes {emptied} a {digit}, and so not a {lost}.")
                        : _("Colour {color} puts a {digit} in {cell}, which sees {emptied}."));
        show_link(teller, *witness++, candidate_of(coloring->cell, digit), ROLE_WEAK_LINK);
    }
    begin_beat(teller);
    say(teller, _("Colour {color} would leave {emptied} with no candidate."));
}

static void tell_sighting(Teller *teller, Candidate a, Candidate b, int color)
{
    name_member(teller, a, 0);
    name_other(teller, b, color);
    name_shared_house(teller, a, b);
    show_link(teller, a, b, ROLE_WEAK_LINK);
    say(teller, _("{cell} and {other_cell} share {house}, so colours {color} and {other_color} are "
                  "not both true."));
}

static void tell_bridge(Teller *teller, const Candidate *witnesses)
{
    tell_sighting(teller, witnesses[0], witnesses[2], 2);
    begin_conclusion(teller);
    name_member(teller, witnesses[1], 1);
    name_other(teller, witnesses[3], 3);
    say(teller,
        _("Then colour {color} or {other_color} is true, and {cell} or {other_cell} is {digit}."));
    tell_either(teller, claim_of(witnesses[1]), claim_of(witnesses[3]));
}

static void tell_why_false(Teller *teller, const Coloring *coloring)
{
    const Candidate *witnesses = coloring->witnesses;
    if (coloring->kind == COLORS_CLASH) {
        tell_clash(teller, witnesses[0], witnesses[1]);
    } else if (coloring->kind == COLORS_EMPTY_CELL) {
        tell_empty_cell(teller, coloring);
    } else {
        tell_sighting(teller, witnesses[0], witnesses[2], 2);
        begin_beat(teller);
        tell_sighting(teller, witnesses[1], witnesses[3], 3);
        name_color(teller, "color", 2);
        say(teller, _("Yet one of colours {color} and {other_color} is true."));
    }
}

// A Medusa is long, so the reader is told beforehand where it leads.
static void tell_point(Teller *teller, const Coloring *coloring)
{
    begin_beat(teller);
    name_member(teller, coloring->witnesses[0], 0);
    if (coloring->kind == COLORS_TRAP) {
        name_other(teller, coloring->witnesses[1], 1);
        say(teller, candidate_cell(coloring->witnesses[0]) == candidate_cell(coloring->witnesses[1])
                        ? _("{cell} must be {digit} or {other_digit}.")
                        : _("Either {cell} is {digit}, or {other_cell} is {other_digit}."));
    } else {
        say(teller, _("The {digit} in {cell} is false, with all of its colour."));
    }
}

void tell_coloring(Teller *teller)
{
    const Coloring *coloring = &teller->step->pattern.coloring;
    name_color(teller, "a", 0);
    name_color(teller, "b", 1);
    name_color(teller, "c", 2);
    name_color(teller, "d", 3);
    if (is_medusa(teller))
        tell_point(teller, coloring);
    for (int i = 0; i < coloring->count; i++) {
        if (is_root(coloring, i))
            tell_root(teller, coloring->members[i]);
        else
            tell_link(teller, coloring, i);
    }
    begin_beat(teller);
    say(teller, teller->step->technique == MULTI_COLORING
                    ? _("Either {a} or {b} is true throughout, and so is either {c} or {d}.")
                    : _("One colour is true throughout, and the other false."));
    if (coloring->kind == COLORS_TRAP) {
        tell_trap(teller, coloring->witnesses);
        return;
    }
    show_legend(teller, ROLE_WEAK_LINK, _("not both"));
    if (coloring->kind == COLORS_BRIDGE) {
        tell_bridge(teller, coloring->witnesses);
    } else {
        tell_why_false(teller, coloring);
        begin_conclusion(teller);
        name_color(teller, "color", 0);
        say(teller, _("So colour {color} is false: remove {eliminations}."));
    }
}

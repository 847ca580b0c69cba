#include "technique/uniqueness/parts.h"
#include "words/eureka.h"
#include "words/set_words.h"

// A step lists the corners in grid order.
static int opposite_corner(const Step *step, int cell)
{
    int i = 0;
    while (step->deadly[i].cell != cell)
        i++;
    return step->deadly[step->deadly_count - 1 - i].cell;
}

static void show_extras(Teller *teller)
{
    Uniqueness pattern = teller->step->pattern.uniqueness;
    name_cells(teller, "roof", pattern.roof, JOIN_OR, ROLE_FIN);
    name_cells(teller, "whole_roof", pattern.roof, JOIN_AND, ROLE_FIN);
    name_digits(teller, "extras", pattern.extras, JOIN_OR);
    name_eliminations(teller, "eliminations");
    show_digits(teller, pattern.roof, pattern.extras, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("extra candidates"));
}

// A reader may doubt a corner that no longer shows both digits.
static void excuse_corners(Teller *teller, CellSet corners, unsigned pair)
{
    CellSet filled = {0};
    CellSet lacking = {0};
    FOR_EACH_CELL (cell, corners) {
        if (teller->position->values[cell] != NO_DIGIT)
            cells_add(&filled, cell);
        else if (pair & ~teller->position->candidates[cell])
            cells_add(&lacking, cell);
    }
    name_cells(teller, "filled", filled, JOIN_AND, ROLE_FIRST);
    name_cells(teller, "lacking", lacking, JOIN_AND, ROLE_FIRST);
    if (cells_any(filled))
        say(teller,
            PLURAL("{filled} is no given, so it could change too.",
                   "{filled} are not givens, so they could change too.", cells_count(filled)));
    if (cells_any(lacking))
        say(teller,
            PLURAL("{lacking} has lost one of the two, but no given forbids it there.",
                   "{lacking} have each lost one of the two, but no given forbids it there.",
                   cells_count(lacking)));
}

static void tell_deadly_rectangle(Teller *teller)
{
    CellSet corners = step_deadly_cells(teller->step);
    unsigned pair = teller->step->deadly[0].digits;
    name_cells(teller, "corners", corners, JOIN_AND, ROLE_FIRST);
    name_digits(teller, "pair", pair, JOIN_AND);

    begin_beat(teller);
    show_cells(teller, corners, ROLE_FIRST, 'R');
    show_legend(teller, ROLE_FIRST, _("rectangle"));
    int start = bookmark(teller);
    show_digits(teller, corners, pair, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("could be swapped"));
    say(teller,
        _("If {corners} held only {pair}, the two could be swapped, giving a second solution."));
    say(teller, _("Every house that they touch has two of them, so the swap breaks no rule."));
    excuse_corners(teller, corners, pair);
    withdraw_since(teller, start);

    begin_beat(teller);
    show_extras(teller);
    say(teller, _("With one solution, some corner holds another digit."));
}

static void tell_subset_escape(Teller *teller)
{
    const Step *step = teller->step;
    Uniqueness pattern = step->pattern.uniqueness;
    CellSet partners = step_cited_cells(step);
    unsigned digits = pattern.extras | position_digits_in(teller->position, partners);
    name_house(teller, "house", pattern.house, ROLE_PLAIN);
    name_cells(teller, "partners", partners, JOIN_AND, ROLE_SECOND);
    name_digits(teller, "digits", digits, JOIN_AND);
    name_count(teller, "count", count_bits(digits));
    say(teller, _("Only {whole_roof} can, so one of them is {extras}."));

    begin_beat(teller);
    show_cells(teller, partners, ROLE_SECOND, 'S');
    show_legend(teller, ROLE_SECOND, _("rest of the subset"));
    show_digits(teller, partners, digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
    say(teller, _("With {partners}, that corner makes {count} cells of {house} that can hold only "
                  "{digits}, and use those up."));

    if (cells_within(step_losers(step), teller->geometry->house_cells[pattern.house]))
        conclude(teller, _("So remove {eliminations}."));
    else
        conclude_all_used(teller, cells_or(partners, pattern.roof), digits);
}

// Names and shows the digit that the step's houses have only in the corners, and returns it.
static int show_locked_digit(Teller *teller)
{
    const Step *step = teller->step;
    int digit = truth_digit(step->truths[0]);
    int count = step->truth_count > 1 ? 2 : 1;
    int houses[2] = {truth_house(step->truths[0]), truth_house(step->truths[count - 1])};
    name_digit(teller, "digit", digit);
    name_digit(teller, "other", lowest_bit(step->deadly[0].digits & ~bit(digit)));
    name_houses(teller, "houses", houses, count, JOIN_AND, ROLE_SECOND);
    begin_beat(teller);
    for (int i = 0; i < count; i++) {
        show_house(teller, houses[i], ROLE_SECOND);
        show_digit(teller, teller->geometry->house_cells[houses[i]], digit, ROLE_REASON);
    }
    show_legend(teller, ROLE_SECOND, "{houses}");
    show_cells(teller, step_deadly_cells(step), ROLE_FIRST, 'R');
    show_legend(teller, ROLE_REASON, _("places for {digit}"));
    return digit;
}

static void tell_locked_side(Teller *teller)
{
    say(teller, _("Only {whole_roof} can, so one of them is {extras}."));
    show_locked_digit(teller);
    say(teller, _("And {houses} can hold {digit} only in those two, so the other one is {digit}. "
                  "That leaves neither free to be {other}."));
    conclude(teller, _("So remove {eliminations}."));
}

// Supposes an eliminated candidate true, and shows the deadly pattern that would follow.
static void tell_deadly_case(Teller *teller, Candidate supposed, const char *message)
{
    const Step *step = teller->step;
    int cell = candidate_cell(supposed);
    int opposite = opposite_corner(step, cell);
    CellSet diagonal = cells_or(cells_of(cell), cells_of(opposite));
    CellSet beside = cells_minus(step_deadly_cells(step), diagonal);
    name_cell(teller, "corner", cell, ROLE_FIRST);
    name_cell(teller, "opposite", opposite, ROLE_FIRST);
    name_cells(teller, "beside", beside, JOIN_AND, ROLE_FIRST);
    begin_beat(teller);
    int start = bookmark(teller);
    show_supposed(teller, diagonal, candidate_digit(supposed));
    show_supposed(teller, beside,
                  lowest_bit(step->deadly[0].digits & ~bit(candidate_digit(supposed))));
    say(teller, message);
    withdraw_since(teller, start);
}

static void tell_locked_lines(Teller *teller)
{
    show_locked_digit(teller);
    say(teller, _("{houses} can hold {digit} only in the corners."));
    tell_deadly_case(
        teller, teller->step->eliminations[0],
        teller->step->technique == HIDDEN_RECTANGLE
            ? _("If {corner} were {other}, {beside} would have to be {digit}. Then {opposite}, "
                "which has only {pair}, would be {other}, and no corner would hold another digit.")
            : _("If {corner} or {opposite} were {digit}, both would be. Then {beside}, which have "
                "only {pair}, would be {other}, and no corner would hold another digit."));
    conclude(teller, _("So remove {eliminations}."));
}

// The other corners have only the two digits, so one candidate would finish the deadly pattern.
static void tell_last_corner(Teller *teller)
{
    const Step *step = teller->step;
    const CellSet corners = step_deadly_cells(step);
    const CellSet last = step->pattern.uniqueness.roof;
    name_cells(teller, "corner", last, JOIN_AND, ROLE_ELIMINATED);
    name_cells(teller, "others", cells_minus(corners, last), JOIN_AND, ROLE_FIRST);
    name_digits(teller, "digits", step_eliminated_digits(step), JOIN_NOR);
    name_digits(teller, "pair", step->deadly[0].digits, JOIN_AND);
    begin_beat(teller);
    show_cells(teller, corners, ROLE_FIRST, 'R');
    show_legend(teller, ROLE_FIRST, _("rectangle"));
    show_digits(teller, corners, step->deadly[0].digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("could be swapped"));
    say(teller, _("If {corner} were {digits}, it would make a rectangle of {pair} with {others}."));
    begin_beat(teller);
    say(teller, _("None of them is a given, so the two digits could be swapped, giving a second "
                  "solution."));
    say(teller, _("Every house that they touch has two of them, so the swap breaks no rule."));
    conclude(teller, _("With one solution, {corner} cannot be {digits}."));
}

void tell_uniqueness_rectangle(Teller *teller)
{
    Uniqueness pattern = teller->step->pattern.uniqueness;
    name_number(teller, "type", pattern.escape);
    if (teller->step->technique == UNIQUE_RECTANGLE)
        retitle(teller, _("Unique Rectangle: type {type}"));
    if (teller->step->technique == AVOIDABLE_RECTANGLE)
        retitle(teller, _("Avoidable Rectangle: type {type}"));
    note_claim(teller, teller->step->deadly[0].digits, step_deadly_cells(teller->step));
    if (teller->step->truth_count)
        note_truths(teller);
    if (teller->step->technique == AVOIDABLE_RECTANGLE && pattern.escape == ESCAPE_ONE_CORNER) {
        tell_last_corner(teller);
        return;
    }
    tell_deadly_rectangle(teller);
    switch (pattern.escape) {
    case ESCAPE_ONE_CORNER:
        say(teller, _("Only {roof} can, so it is {extras}."));
        conclude(teller, _("So remove {eliminations}."));
        break;
    case ESCAPE_ONE_DIGIT:
    case ESCAPE_ONE_DIGIT_BENT:
        conclude_one_holds(teller, pattern.roof, lowest_bit(pattern.extras),
                           _("The only other is {digit}, so {holders} is {digit}."));
        break;
    case ESCAPE_SUBSET:
        tell_subset_escape(teller);
        break;
    case ESCAPE_LOCKED_SIDE:
        tell_locked_side(teller);
        break;
    case ESCAPE_LOCKED_LINES:
    case ESCAPE_HIDDEN:
        tell_locked_lines(teller);
        break;
    }
}

void tell_bug(Teller *teller)
{
    Uniqueness pattern = teller->step->pattern.uniqueness;
    name_number(teller, "count", cells_count(pattern.roof) * count_bits(pattern.extras));
    name_digits(teller, "all_extras", pattern.extras, JOIN_AND);
    retitle(teller, _("Bivalue Universal Grave: BUG+{count}"));
    note_claim(teller, pattern.extras, pattern.roof);

    begin_beat(teller);
    show_cells(teller, pattern.roof, ROLE_FIRST, set_tag(teller, 0));
    show_legend(teller, ROLE_FIRST, _("more than two candidates"));
    show_extras(teller);
    say(teller, _("Apart from {all_extras} in {whole_roof}, every open cell has two candidates, "
                  "and every candidate has two places in each of its houses."));

    begin_beat(teller);
    say(teller, _("Without {all_extras} there, any solution would give a second one, in which "
                  "every open cell takes its other candidate."));

    const char *assumption = _("With one solution, {roof} is {extras}.");
    if (pattern.escape == ESCAPE_ONE_DIGIT) {
        conclude_one_holds(teller, pattern.roof, lowest_bit(pattern.extras), assumption);
        return;
    }
    conclude(teller, assumption);
    if (teller->step->elimination_count)
        say(teller, _("So remove {eliminations}."));
}

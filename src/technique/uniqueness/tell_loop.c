// The words of a Unique Loop.
#include "technique/uniqueness/parts.h"
#include "words/eureka.h"
#include "words/set_words.h"

static void tell_deadly_loop(Teller *teller)
{
    const Step *step = teller->step;
    const CellSet loop = step_deadly_cells(step);
    name_cells(teller, "loop", loop, JOIN_AND, ROLE_FIRST);
    name_digits(teller, "pair", step->deadly[0].digits, JOIN_AND);
    note_claim(teller, step->deadly[0].digits, loop);
    if (step->truth_count)
        note_truths(teller);

    begin_beat(teller);
    show_cells(teller, loop, ROLE_FIRST, 'L');
    show_legend(teller, ROLE_FIRST, _("loop"));
    say(teller, _("If the puzzle has one solution, the loop {loop} cannot hold only {pair}."));

    begin_line(teller, 0);
    const int start = bookmark(teller);
    show_digits(teller, loop, step->deadly[0].digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("could be swapped"));
    say(teller, _("Every house that it touches has two of its cells, so {pair} could be swapped."));
    withdraw_since(teller, start);
}

static void tell_roof_subset(Teller *teller, Uniqueness pattern)
{
    const CellSet partners = step_cited_cells(teller->step);
    begin_line(teller, 0);
    for (int i = 0; i < teller->step->truth_count; i++)
        cite(teller, teller->step->truths[i]);
    const unsigned used = position_digits_in(teller->position, partners) | pattern.extras;
    name_cells(teller, "partners", partners, JOIN_AND, ROLE_SECOND);
    name_house(teller, "house", pattern.house, ROLE_PLAIN);
    name_digits(teller, "used", used, JOIN_AND);
    show_cells(teller, partners, ROLE_SECOND, 'S');
    show_digits(teller, partners, used, ROLE_REASON);
    show_legend(teller, ROLE_SECOND, _("rest of the subset"));
    show_legend(teller, ROLE_REASON, _("the reason"));
    say(teller, _("That cell and {partners} use up {used} in {house}."));
}

static void tell_locked_roof(Teller *teller, Uniqueness pattern)
{
    const Truth locked = teller->step->truths[0];
    begin_line(teller, 0);
    cite(teller, locked);
    name_digit(teller, "digit", truth_digit(locked));
    present_house(teller, "house", pattern.house, ROLE_SECOND);
    show_cells(teller, pattern.roof, ROLE_FIRST, 'L');
    show_digit(teller, pattern.roof, truth_digit(locked), ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("places for {digit}"));
    say(teller, _("The other of the two is {digit}, which has no third place in {house}."));
}

void tell_unique_loop(Teller *teller)
{
    const Uniqueness pattern = teller->step->pattern.uniqueness;
    name_number(teller, "type", pattern.escape);
    retitle(teller, _("Unique Loop: type {type}"));
    tell_deadly_loop(teller);

    begin_line(teller, 0);
    name_cells(teller, "roof", pattern.roof, JOIN_OR, ROLE_FIN);
    name_digits(teller, "extras", pattern.extras, JOIN_OR);
    show_digits(teller, pattern.roof, pattern.extras, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("extra candidates"));
    say(teller, _("The only way out is that {roof} is {extras}."));
    if (pattern.escape == ESCAPE_SUBSET)
        tell_roof_subset(teller, pattern);
    if (pattern.escape == ESCAPE_LOCKED_SIDE)
        tell_locked_roof(teller, pattern);

    begin_beat(teller);
    if (pattern.escape == ESCAPE_ONE_DIGIT) {
        show_conclusions(teller);
        tell_sight(teller, pattern.roof, lowest_bit(pattern.extras));
        return;
    }
    name_eliminations(teller, "eliminations");
    say(teller, _("So remove {eliminations}."));
    show_conclusions(teller);
}

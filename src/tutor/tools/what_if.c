#include "tutor/tools/what_if.h"

#include "step/verify.h"
#include "technique/technique.h"

void what_if_start(WhatIf *layer, const Position *position)
{
    layer->start = layer->now = *position;
    layer->length = 0;
}

static Truth broken_truth(const Position *position)
{
    Truth truth = 0;
    while (truth < NO_TRUTH && (!is_open_truth(position, truth) || truth_options(position, truth)))
        truth++;
    return truth;
}

static void place(Position *position, Candidate candidate)
{
    position_place(position, candidate_cell(candidate), candidate_digit(candidate));
}

bool what_if_enter(WhatIf *layer, Candidate candidate)
{
    if (!position_has(&layer->now, candidate_cell(candidate), candidate_digit(candidate)) ||
        broken_truth(&layer->now) != NO_TRUTH)
        return false;
    Truth reason = layer->length ? forcing_truth(&layer->now, candidate) : NO_TRUTH;
    layer->entries[layer->length++] = (Inference){candidate, reason};
    place(&layer->now, candidate);
    return true;
}

static bool is_single_in(const Position *position, Truth truth)
{
    return is_open_truth(position, truth) && is_one_bit(truth_options(position, truth));
}

// Enters a single of `then`, unless it was one `before` too. `before` may be NULL.
static bool enter_single_of(WhatIf *layer, const Position *then, const Position *before)
{
    for (int truth = 0; truth < NO_TRUTH; truth++) {
        if (is_single_in(then, truth) && !(before && is_single_in(before, truth)) &&
            what_if_enter(layer, truth_candidate(then->geometry, truth,
                                                 lowest_bit(truth_options(then, truth)))))
            return true;
    }
    return false;
}

bool what_if_follow(WhatIf *layer)
{
    Position then = layer->start;
    for (int i = 0; i < layer->length; i++) {
        place(&then, layer->entries[i].candidate);
        if (enter_single_of(layer, &then, &layer->start))
            return true;
    }
    return layer->length && enter_single_of(layer, &then, NULL);
}

void what_if_take_back(WhatIf *layer)
{
    layer->length -= layer->length > 0;
    layer->now = layer->start;
    for (int i = 0; i < layer->length; i++)
        place(&layer->now, layer->entries[i].candidate);
}

static int count_suppositions(const WhatIf *layer)
{
    int count = 0;
    for (int i = 0; i < layer->length; i++)
        count += layer->entries[i].because == NO_TRUTH;
    return count;
}

bool what_if_step(const WhatIf *layer, Step *step)
{
    Truth broken = broken_truth(&layer->now);
    if (broken == NO_TRUTH || count_suppositions(layer) != 1)
        return false;
    step_begin(step, FORCING_NET, PATTERN_TRUTHS, techniques[FORCING_NET]->rating);
    for (int i = 1; i < layer->length; i++)
        step_cite(step, layer->entries[i].because);
    step_cite(step, broken);
    Candidate supposed = layer->entries[0].candidate;
    step_eliminate(step, candidate_cell(supposed), candidate_digit(supposed));
    return verify_step(step, &layer->start, NULL);
}

static Role role_of(Inference entry)
{
    return entry.because == NO_TRUTH ? ROLE_FIN : ROLE_TRUE;
}

static void tell_entry(Teller *teller, Inference entry)
{
    name_candidate(teller, entry.candidate, role_of(entry));
    if (entry.because == NO_TRUTH)
        say(teller, _("Nothing forces {cell} to be {digit}, so that is a further supposition."));
    else
        tell_inference(teller, entry);
}

static void tell_breach(Teller *teller, Truth broken)
{
    tell_conflict(teller, broken, ROLE_OVERLAP);
    if (is_cell_truth(broken))
        show_cells(teller, cells_of(truth_cell(broken)), ROLE_OVERLAP, '!');
    else
        show_house(teller, truth_house(broken), ROLE_OVERLAP);
    show_legend(teller, ROLE_OVERLAP, _("the broken rule"));
}

static void tell_layer(Teller *teller, const WhatIf *layer)
{
    for (int i = 0; i < layer->length; i++)
        show_candidate(teller, layer->entries[i].candidate, role_of(layer->entries[i]));
    show_legend(teller, ROLE_FIN, _("supposed"));
    show_legend(teller, ROLE_TRUE, _("true in this case"));
    name_candidate(teller, layer->entries[0].candidate, ROLE_FIN);
    say(teller, layer->length > 2 ? _("Suppose {cell} is {digit}, and go on by the marked digits.")
                                  : _("Suppose {cell} is {digit}."));
    if (layer->length > 1)
        tell_entry(teller, layer->entries[layer->length - 1]);
    Truth broken = broken_truth(&layer->now);
    if (broken == NO_TRUTH) {
        say(teller, layer->now.open_count
                        ? _("No rule is broken so far. Type what follows.")
                        : _("That fills the grid. It is a lucky guess, and gives no reason."));
        return;
    }
    tell_breach(teller, broken);
    begin_beat(teller);
    name_candidate(teller, layer->entries[0].candidate, ROLE_FIN);
    say(teller, count_suppositions(layer) == 1
                    ? _("So {cell} cannot be {digit}.")
                    : _("So one of your suppositions is false, but this does not show which."));
}

Explanation *explain_what_if(const WhatIf *layer, const Notation *notation)
{
    Teller teller = teller_begin(_("What if?"), &layer->now, notation);
    begin_beat(&teller);
    if (layer->length)
        tell_layer(&teller, layer);
    else if (broken_truth(&layer->now) != NO_TRUTH)
        tell_breach(&teller, broken_truth(&layer->now));
    else
        say(&teller, _("Move to a cell, and type the digit to suppose. This is a scratch layer: "
                       "nothing is written into your grid."));
    return teller.explanation;
}

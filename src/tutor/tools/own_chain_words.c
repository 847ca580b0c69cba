// What is said and drawn of a player's own chain.
#include "tutor/tools/own_chain.h"

static CellSet cells_of_pick(const OwnChain *chain, int index)
{
    return node_cells(chain->position.geometry, own_chain_node(chain, index));
}

static Role role_of_pick(int index)
{
    return index % 2 ? ROLE_TRUE : ROLE_FALSE;
}

static void show_picks(Teller *teller, const OwnChain *chain)
{
    for (int i = 0; i < chain->length; i++) {
        int digit = candidate_digit(chain->picks[i]);
        show_digit(teller, cells_of_pick(chain, i), digit, role_of_pick(i));
        show_number(teller, cells_of_pick(chain, i), digit, i + 1);
        if (i)
            show_link(teller, chain->picks[i - 1], chain->picks[i],
                      i % 2 ? ROLE_STRONG_LINK : ROLE_WEAK_LINK);
    }
    show_legend(teller, ROLE_FALSE, _("false in this case"));
    show_legend(teller, ROLE_TRUE, _("true in this case"));
    show_legend(teller, ROLE_STRONG_LINK, _("strong link"));
    show_legend(teller, ROLE_WEAK_LINK, _("weak link"));
}

// As {from} and {a}.
static void name_earlier(Teller *teller, const OwnChain *chain, int index)
{
    name_cells(teller, "from", cells_of_pick(chain, index), JOIN_OR, role_of_pick(index));
    name_digit(teller, "a", candidate_digit(chain->picks[index]));
}

static void tell_why_not_strong(Teller *teller, const OwnChain *chain, Candidate pick)
{
    const Position *position = teller->position;
    Candidate last = chain->picks[chain->length - 1];
    int cell = candidate_cell(pick);
    say(teller, _("This link must be strong: if {from} is not {a}, {to} must be {b}."));
    if (candidate_cell(last) == cell) {
        unsigned others =
            position->candidates[cell] & ~bit(candidate_digit(last)) & ~bit(candidate_digit(pick));
        name_digits(teller, "others", others, JOIN_OR);
        show_digits(teller, cells_of(cell), others, ROLE_FIN);
        say(teller, _("But {to} could also be {others}."));
    } else {
        CellSet ends = cells_or(cells_of(cell), cells_of(candidate_cell(last)));
        FOR_EACH_HOUSE (house, common_houses(teller->geometry, ends)) {
            CellSet others =
                cells_minus(position_homes(position, house, candidate_digit(pick)), ends);
            name_house(teller, "house", house, ROLE_PLAIN);
            name_cells(teller, "others", others, JOIN_OR, ROLE_FIN);
            show_digit(teller, others, candidate_digit(pick), ROLE_FIN);
            say(teller, _("But {house} could also have its {b} in {others}."));
        }
    }
    show_legend(teller, ROLE_FIN, _("another way"));
}

static void tell_why_unrelated(Teller *teller, const OwnChain *chain, Candidate pick)
{
    bool is_group = cells_count(cells_of_pick(chain, chain->length - 1)) > 1;
    if (candidate_digit(pick) != candidate_digit(chain->picks[chain->length - 1]))
        say(teller, is_group ? _("A link from a group keeps to its digit, {a}.")
                             : _("A link keeps to one digit or to one cell, but this goes from {a} "
                                 "in {from} to {b} in {to}."));
    else
        say(teller, is_group ? _("The {a} may be in {from}, and {to} does not see them all.")
                             : _("{from} and {to} share no house, so their {a}s are not linked."));
}

static void tell_refusal(Teller *teller, const OwnChain *chain, PickVerdict verdict, Candidate pick)
{
    name_cell(teller, "to", candidate_cell(pick), ROLE_MISTAKE);
    name_digit(teller, "b", candidate_digit(pick));
    name_number(teller, "count", MAX_PICKS);
    if (chain->length)
        name_earlier(teller, chain, chain->length - 1);
    if (verdict == PICK_NO_CANDIDATE) {
        say(teller, _("{to} has no candidate {b}."));
    } else if (verdict == PICK_REPEATED) {
        say(teller, _("The {b} in {to} is in the chain already."));
    } else if (verdict == PICK_TOO_MANY) {
        say(teller, _("A chain can have at most {count} candidates."));
    } else {
        (verdict == PICK_UNRELATED ? tell_why_unrelated : tell_why_not_strong)(teller, chain, pick);
        show_candidate(teller, pick, ROLE_MISTAKE);
        show_legend(teller, ROLE_MISTAKE, _("no link"));
    }
}

static void tell_last_link(Teller *teller, const OwnChain *chain)
{
    int last = chain->length - 1;
    name_earlier(teller, chain, MAX(last - 1, 0));
    name_cells(teller, "to", cells_of_pick(chain, last), JOIN_OR, role_of_pick(last));
    name_digit(teller, "b", candidate_digit(chain->picks[last]));
    if (last == 0) {
        say(teller, _("Suppose {to} is not {b}. Pick a candidate that must then be true."));
    } else if (last % 2 == 0) {
        say(teller, _("Weak link: if {from} is {a}, {to} is not {b}. Pick a candidate that must "
                      "then be true."));
    } else if (chain->links[last / 2].kind == LINK_IN_CELL) {
        say(teller, _("Strong link: if {from} is not {a}, it is {b}."));
    } else {
        name_house(teller, "house", chain->links[last / 2].house, ROLE_PLAIN);
        say(teller, _("Strong link: if the {a} of {house} is not in {from}, it is in {to}."));
    }
}

static void tell_outcome(Teller *teller, const OwnChain *chain)
{
    g_autofree Step *step = g_new(Step, 1);
    begin_beat(teller);
    name_earlier(teller, chain, 0);
    if (!own_chain_step(chain, step)) {
        say(teller, _("The two ends rule nothing out yet. Pick a candidate that cannot be true "
                      "along with the last."));
        return;
    }
    teller->step = step;
    if (step->placement_count) {
        say(teller, _("So even if {from} is not {a}, it is. That proves that {from} is {a}."));
    } else {
        name_eliminations(teller, "eliminations");
        say(teller,
            step->pattern.chain.is_loop && chain->length > 2
                ? _("The chain closes into a loop, so each weak link has one true end. That proves "
                    "that you can remove {eliminations}.")
                : _("So {from} is {a}, or {to} is {b}. That proves that you can remove "
                    "{eliminations}."));
    }
    show_conclusions(teller);
    teller->step = NULL;
}

Explanation *explain_own_chain(const OwnChain *chain, PickVerdict verdict, Candidate refused,
                               const Notation *notation)
{
    Teller teller = teller_begin(_("Your chain"), &chain->position, notation);
    begin_beat(&teller);
    show_picks(&teller, chain);
    if (verdict != PICK_TAKEN)
        tell_refusal(&teller, chain, verdict, refused);
    else if (chain->length == 0)
        say(&teller, _("Move to a cell, and type the candidate that starts your chain. Links are "
                       "strong and weak by turns, and the first is strong."));
    else
        tell_last_link(&teller, chain);
    if (verdict == PICK_TAKEN && chain->length && chain->length % 2 == 0)
        tell_outcome(&teller, chain);
    return teller.explanation;
}

// A chain is told with its goal first, and then from one end: if that is false, each link forces
// the next, and the other end is true.
#include "technique/chain/logic.h"
#include "technique/chain/notation.h"
#include "technique/chain/parts.h"
#include "words/set_words.h"

typedef struct {
    Teller *teller;
    const Chain *chain;
    int sets[MAX_CHAIN_LINKS]; // for each link that is told as a set, which one it is
    int set_count, last_number;
    CellSet in_sets, numbered;
} ChainTeller;

static Claim claim_of(const Teller *teller, ChainNode node)
{
    return (Claim){node_cells(teller->geometry, node), node.digit};
}

static DigitGroup set_of(const Teller *teller, StrongLink link)
{
    return (DigitGroup){
        link.house, link.places,
        (DigitSet)position_digits_in(teller->position, link_cells(teller->geometry, link))};
}

static void name_pair(Teller *teller, ChainNode one, ChainNode other, Role role)
{
    name_cells(teller, "one", node_cells(teller->geometry, one), JOIN_OR, role);
    name_digit(teller, "one_digit", one.digit);
    name_cells(teller, "other", node_cells(teller->geometry, other), JOIN_OR, role);
    name_digit(teller, "other_digit", other.digit);
}

// Ways to say that one of two nodes is true.
typedef struct {
    const char *same_digit, *same_cell, *apart;
} EitherWords;

static const EitherWords of_ends = {
    N_("One of {all_ends} must be {one_digit}."), N_("{one} must be {one_digit} or {other_digit}."),
    N_("Either {one} is {one_digit}, or {other} is {other_digit}.")};
static const EitherWords of_neighbors = {
    N_("By the loop, {ends} is {one_digit}."),
    N_("By the loop, {one} is {one_digit} or {other_digit}."),
    N_("By the loop, {one} is {one_digit}, or else {other} is {other_digit}.")};

static void say_either(Teller *teller, ChainNode one, ChainNode other, const EitherWords *words)
{
    CellSet ends = cells_or(node_cells(teller->geometry, one), node_cells(teller->geometry, other));
    name_pair(teller, one, other, ROLE_PLAIN);
    name_cells(teller, "ends", ends, JOIN_OR, ROLE_PLAIN);
    name_cells(teller, "all_ends", ends, JOIN_AND, ROLE_PLAIN);
    if (one.digit == other.digit)
        say(teller, _(words->same_digit));
    else
        say(teller, _(cells_count(ends) == 1 ? words->same_cell : words->apart));
}

static void tell_remote_cells(Teller *teller, const Chain *chain)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    begin_beat(teller);
    for (int i = 0; i < chain->length; i++) {
        CellSet cell = link_cells(teller->geometry, chain->links[i]);
        g_ptr_array_add(
            labels,
            g_strdup(cell_label(teller->notation, teller->geometry, cells_first(cell)).text));
        show_cells(teller, cell, ROLE_FIRST, 0);
    }
    name_list(teller, "cells", labels, JOIN_AND, ROLE_FIRST);
    name_digits(teller, "options", set_of(teller, chain->links[0]).digits, JOIN_OR);
    show_legend(teller, ROLE_FIRST, "{options}");
    say(teller, _("{cells} must each be {options}, and each sees the next."));
}

// A cell keeps the number of the first node that it is in.
static void show_node(ChainTeller *telling, ChainNode node, Role mark)
{
    const CellSet cells = node_cells(telling->teller->geometry, node);
    const CellSet fresh = cells_minus(cells, telling->numbered);
    show_digit(telling->teller, cells, node.digit, mark);
    if (cells_any(fresh))
        show_number(telling->teller, fresh, node.digit, ++telling->last_number);
    telling->numbered = cells_or(telling->numbered, cells);
}

static const char *house_link_sentence(int index, int from_count)
{
    if (index == 0)
        return PLURAL("If {from} is not {from_digit}, {house} has it in {to}.",
                      "If {from} are not {from_digit}, {house} has it in {to}.", from_count);
    return PLURAL("Then {from} is not {from_digit}, so {house} has it in {to}.",
                  "Then {from} are not {from_digit}, so {house} has it in {to}.", from_count);
}

static const char *link_sentence(ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    const StrongLink link = telling->chain->links[index];
    if (link.kind == LINK_IN_HOUSE) {
        cite(teller, house_truth(link.house, link.to.digit));
        name_house(teller, "house", link.house, ROLE_PLAIN);
        return house_link_sentence(index, count_bits(link.from.places));
    }
    FOR_EACH_CELL (cell, link_cells(teller->geometry, link))
        cite(teller, cell_truth(cell));
    if (link.kind == LINK_IN_CELL)
        return index ? _("Then {to} is not {from_digit} but {to_digit}.")
                     : _("If {to} is not {from_digit}, it is {to_digit}.");
    telling->sets[index] = telling->set_count++;
    present_set(teller, set_of(teller, link), telling->sets[index], &telling->in_sets,
                _("set {set}: {digits}"));
    return index ? _("Then set {set} ({cells}) lacks {from_digit}, and so puts {to_digit} in {to}.")
                 : _("Without {from_digit}, set {set} ({cells}) puts {to_digit} in {to}.");
}

static void tell_link(ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    const StrongLink link = telling->chain->links[index];
    begin_line(teller, 0);
    name_cells(teller, "from", node_cells(teller->geometry, link.from), JOIN_AND, ROLE_FALSE);
    name_digit(teller, "from_digit", link.from.digit);
    name_cells(teller, "to", node_cells(teller->geometry, link.to), JOIN_OR, ROLE_TRUE);
    name_digit(teller, "to_digit", link.to.digit);
    say(teller, link_sentence(telling, index));
    if (index > 0)
        show_link_between(teller, telling->chain->links[index - 1].to, link.from, ROLE_WEAK_LINK);
    show_link_between(teller, link.from, link.to, ROLE_STRONG_LINK);
    // In a cell, the number goes with the digit that it turns out to be.
    if (link.kind == LINK_IN_HOUSE)
        show_node(telling, link.from, ROLE_FALSE);
    else
        show_digit(teller, node_cells(teller->geometry, link.from), link.from.digit, ROLE_FALSE);
    show_node(telling, link.to, ROLE_TRUE);
    if (index == 0) {
        show_legend(teller, ROLE_FALSE, _("then false"));
        show_legend(teller, ROLE_TRUE, _("then true"));
        show_legend(teller, ROLE_STRONG_LINK, _("strong link"));
    } else if (index == 1) {
        show_legend(teller, ROLE_WEAK_LINK, _("weak link"));
    }
}

static void show_eliminations_of(Teller *teller, const Step *part)
{
    for (int i = 0; i < part->elimination_count; i++)
        show_candidate(teller, part->eliminations[i], ROLE_ELIMINATED);
    show_legend(teller, ROLE_ELIMINATED, _("ruled out"));
}

// What a loop's weak link eliminates, if anything.
static void tell_looped_link(Teller *teller, ChainNode one, ChainNode other)
{
    Step part;
    step_begin(&part, teller->step->technique, PATTERN_CHAIN, 0);
    eliminate_by_either(&part, teller->position, one, other);
    if (!step_concludes(&part))
        return;
    begin_beat(teller);
    show_eliminations_of(teller, &part);
    say_either(teller, one, other, &of_neighbors);
    tell_either(teller, claim_of(teller, one), claim_of(teller, other));
}

static void tell_looped_set(Teller *teller, StrongLink link, int index)
{
    Step part;
    step_begin(&part, teller->step->technique, PATTERN_CHAIN, 0);
    eliminate_by_looped_set(&part, teller->position, link);
    if (!step_concludes(&part))
        return;
    DigitGroup set = set_of(teller, link);
    begin_beat(teller);
    name_set(teller, set, index);
    name_pair(teller, link.from, link.to, ROLE_PLAIN);
    say(teller, _("Whichever way the loop runs, set {set} lacks {one_digit} or {other_digit}, and "
                  "holds all its other digits."));
    tell_used_digits(teller, link_cells(teller->geometry, link),
                     set.digits & ~bit(link.from.digit) & ~bit(link.to.digit));
    show_eliminations_of(teller, &part);
}

static void tell_loop(const ChainTeller *telling, ChainNode first, ChainNode last)
{
    Teller *teller = telling->teller;
    const Chain *chain = telling->chain;
    show_link_between(teller, last, first, ROLE_WEAK_LINK);
    show_legend(teller, ROLE_WEAK_LINK, _("weak link"));
    say(teller, _("The two ends exclude each other too, so this is a loop, and the argument can "
                  "start at any link."));
    for (int i = 0; i < chain->length; i++) {
        tell_looped_link(teller, chain->links[i].to, chain->links[(i + 1) % chain->length].from);
        tell_looped_set(teller, chain->links[i], telling->sets[i]);
    }
}

static void tell_remote_pair(ChainTeller *telling)
{
    Teller *teller = telling->teller;
    const Chain *chain = telling->chain;
    tell_remote_cells(teller, chain);
    for (int i = 0; i < chain->length; i++)
        tell_link(telling, i);
    begin_beat(teller);
    name_pair(teller, chain->links[0].from, chain->links[chain->length - 1].to, ROLE_PLAIN);
    name_digit(teller, "other_digit", chain->links[0].to.digit);
    name_eliminations(teller, "eliminations");
    say(teller, _("The digits alternate whichever comes first, so {one} and {other} hold "
                  "{one_digit} and {other_digit} between them."));
    say(teller, _("A cell that sees both can be neither, so remove {eliminations}."));
}

static void tell_goal(Teller *teller, ChainNode first, ChainNode last)
{
    begin_beat(teller);
    const int start = bookmark(teller);
    show_held(teller, node_cells(teller->geometry, first), first.digit);
    show_held(teller, node_cells(teller->geometry, last), last.digit);
    withdraw_since(teller, start);
    name_pair(teller, first, last, ROLE_PLACED);
    if (teller->step->placement_count)
        say(teller, _("{one} must be {one_digit}."));
    else
        say_either(teller, first, last, &of_ends);
}

static void tell_between_ends(ChainTeller *telling)
{
    Teller *teller = telling->teller;
    const Chain *chain = telling->chain;
    const ChainNode first = chain->links[0].from;
    const ChainNode last = chain->links[chain->length - 1].to;
    tell_goal(teller, first, last);
    for (int i = 0; i < chain->length; i++)
        tell_link(telling, i);
    begin_beat(teller);
    name_pair(teller, first, last, ROLE_PLACED);
    if (teller->step->placement_count)
        say(teller, _("Supposing otherwise contradicts itself, so {one} is {one_digit}."));
    else if (chain->is_loop)
        tell_loop(telling, first, last);
    else
        tell_either(teller, claim_of(teller, first), claim_of(teller, last));
}

void tell_chain(Teller *teller)
{
    const Chain *chain = &teller->step->pattern.chain;
    ChainTeller telling = {.teller = teller, .chain = chain};
    const char *name = teller->step->technique == AIC && !teller->step->placement_count
                           ? small_chain_name(chain)
                           : NULL;
    if (name) {
        name_text(teller, "name", name, ROLE_PLAIN);
        retitle(teller, _("{name} (a short chain)"));
    }
    note_chain(teller, chain);
    if (teller->step->technique == REMOTE_PAIR)
        tell_remote_pair(&telling);
    else
        tell_between_ends(&telling);
    show_conclusions(teller);
}

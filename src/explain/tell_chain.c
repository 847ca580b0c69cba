// A chain is told from one end: if that is false, each link forces the next, and the other
// end is true.
#include "explain/tellings.h"
#include "step/chain_logic.h"

static const Role set_tints[] = {ROLE_FIRST, ROLE_SECOND, ROLE_THIRD, ROLE_FOURTH};

typedef struct {
    Teller *teller;
    const Chain *chain;
    char tags[MAX_CHAIN_LINKS]; // the letter of each link that is told as a set, or 0
} ChainTeller;

static Role tint_of_set(char tag)
{
    return set_tints[(size_t)(tag - 'A') % G_N_ELEMENTS(set_tints)];
}

static CellSet link_cells(const Teller *teller, StrongLink link)
{
    return cells_at(teller->geometry, link.house, link.places);
}

static Candidate anchor_of(const Teller *teller, ChainNode node)
{
    return candidate_of(cells_first(node_cells(teller->geometry, node)), node.digit);
}

static void name_pair(Teller *teller, ChainNode one, ChainNode other, Role role)
{
    name_cells(teller, "one", node_cells(teller->geometry, one), JOIN_OR, role);
    name_digit(teller, "one_digit", one.digit);
    name_cells(teller, "other", node_cells(teller->geometry, other), JOIN_OR, role);
    name_digit(teller, "other_digit", other.digit);
}

static void name_set(const ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    const char tag[] = {telling->tags[index], '\0'};
    CellSet cells = link_cells(teller, telling->chain->links[index]);
    name_text(teller, "tag", tag, tint_of_set(tag[0]));
    name_cells(teller, "cells", cells, JOIN_AND, tint_of_set(tag[0]));
    name_number(teller, "count", cells_count(cells));
}

static void tell_sets(ChainTeller *telling)
{
    Teller *teller = telling->teller;
    char tag = 'A';
    for (int i = 0; i < telling->chain->length; i++) {
        StrongLink link = telling->chain->links[i];
        if (link.kind != LINK_IN_SET && techniques[teller->step->technique].family != FAMILY_ALS)
            continue;
        if (tag == 'A') {
            begin_beat(teller);
            say(teller,
                _("An almost locked set is some cells of a house with one more digit than cells."));
        }
        telling->tags[i] = tag;
        name_set(telling, i);
        name_digits(teller, "digits",
                    position_digits_in(teller->position, link_cells(teller, link)), JOIN_AND);
        show_cells(teller, link_cells(teller, link), tint_of_set(tag), tag);
        show_legend(teller, tint_of_set(tag), _("set {tag}"));
        say(teller, _("Set {tag} is {cells}, with {digits}."));
        tag++;
    }
}

static void tell_weak_link(Teller *teller, ChainNode previous, ChainNode node)
{
    CellSet cells = node_cells(teller->geometry, node);
    int count = cells_count(cells);
    int house =
        common_house(teller->geometry, cells_or(cells, node_cells(teller->geometry, previous)));
    show_link(teller, anchor_of(teller, previous), anchor_of(teller, node), ROLE_WEAK_LINK);
    if (previous.digit != node.digit) {
        say(teller, _("So {from} is not {from_digit}."));
    } else if (house == NO_HOUSE) {
        say(teller, PLURAL("{from} sees that {from_digit}, so it is not {from_digit}.",
                           "{from} see that {from_digit}, so they are not {from_digit}.", count));
    } else {
        name_house(teller, "house", house, ROLE_PLAIN);
        say(teller,
            PLURAL("That gives {house} its {from_digit}, so {from} is not {from_digit}.",
                   "That gives {house} its {from_digit}, so {from} are not {from_digit}.", count));
    }
}

static void tell_strong_link(const ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    StrongLink link = telling->chain->links[index];
    name_cells(teller, "to", node_cells(teller->geometry, link.to), JOIN_OR, ROLE_TRUE);
    name_digit(teller, "to_digit", link.to.digit);
    show_link(teller, anchor_of(teller, link.from), anchor_of(teller, link.to), ROLE_STRONG_LINK);
    if (link.kind == LINK_IN_HOUSE) {
        cite(teller, house_truth(link.house, link.to.digit));
        name_house(teller, "house", link.house, ROLE_PLAIN);
        say(teller, _("Then {to} is {to_digit}: {house} has no other place for it."));
        return;
    }
    FOR_EACH_CELL (cell, link_cells(teller, link))
        cite(teller, cell_truth(cell));
    if (link.kind == LINK_IN_CELL) {
        say(teller, _("Then {to} is {to_digit}, its only other candidate."));
        return;
    }
    name_set(telling, index);
    say(teller, _("Then set {tag} has {count} digits left for {count} cells, and holds them all: "
                  "{to} is {to_digit}."));
}

static void show_node(Teller *teller, ChainNode node, Role mark, int number)
{
    show_digit(teller, node_cells(teller->geometry, node), node.digit, mark);
    show_number(teller, node_cells(teller->geometry, node), node.digit, number);
}

static void tell_link(const ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    StrongLink link = telling->chain->links[index];
    CellSet from = node_cells(teller->geometry, link.from);
    begin_line(teller, 0);
    name_cells(teller, "from", from, JOIN_AND, ROLE_FALSE);
    name_digit(teller, "from_digit", link.from.digit);
    if (index == 0)
        say(teller, PLURAL("Suppose {from} is not {from_digit}.",
                           "Suppose {from} are not {from_digit}.", cells_count(from)));
    else
        tell_weak_link(teller, telling->chain->links[index - 1].to, link.from);
    tell_strong_link(telling, index);
    show_node(teller, link.from, ROLE_FALSE, 2 * index + 1);
    show_node(teller, link.to, ROLE_TRUE, 2 * index + 2);
    if (index == 0) {
        show_legend(teller, ROLE_FALSE, _("then false"));
        show_legend(teller, ROLE_TRUE, _("then true"));
        show_legend(teller, ROLE_STRONG_LINK, _("strong link"));
    } else if (index == 1) {
        show_legend(teller, ROLE_WEAK_LINK, _("weak link"));
    }
}

static void tell_either(Teller *teller, ChainNode one, ChainNode other)
{
    name_pair(teller, one, other, ROLE_PLAIN);
    say(teller, _("Either {one} is {one_digit}, or {other} is {other_digit}."));
}

// Says why each elimination of the loop follows, passing over the links that give none.
static void tell_loop_part(const ChainTeller *telling, int index)
{
    Teller *teller = telling->teller;
    StrongLink link = telling->chain->links[index];
    ChainNode next = telling->chain->links[(index + 1) % telling->chain->length].from;
    Step part;
    step_begin(&part, teller->step->technique, 0);
    eliminate_by_either(&part, teller->position, link.to, next);
    if (step_concludes(&part))
        tell_either(teller, link.to, next);
    step_begin(&part, teller->step->technique, 0);
    eliminate_by_looped_set(&part, teller->position, link);
    if (!step_concludes(&part))
        return;
    name_set(telling, index);
    name_pair(teller, link.from, link.to, ROLE_PLAIN);
    name_digits(teller, "digits",
                position_digits_in(teller->position, link_cells(teller, link)) &
                    ~bit(link.from.digit) & ~bit(link.to.digit),
                JOIN_AND);
    say(teller,
        _("Set {tag} holds only one of {one_digit} and {other_digit}, so it holds {digits}."));
}

static void tell_loop(const ChainTeller *telling, ChainNode first, ChainNode last)
{
    Teller *teller = telling->teller;
    begin_beat(teller);
    show_link(teller, anchor_of(teller, last), anchor_of(teller, first), ROLE_WEAK_LINK);
    say(teller, _("The two ends cannot both be true, so the chain closes into a loop, and the same "
                  "argument can start anywhere on it."));
    for (int i = 0; i < telling->chain->length; i++)
        tell_loop_part(telling, i);
    begin_beat(teller);
    say(teller, _("Whichever way the loop runs, that removes {eliminations}."));
}

static void tell_ends(Teller *teller, ChainNode first, ChainNode last)
{
    begin_beat(teller);
    name_pair(teller, first, last, ROLE_PLAIN);
    name_cells(teller, "victims", step_victims(teller->step, first.digit), JOIN_AND,
               ROLE_ELIMINATED);
    if (teller->step->placement_count) {
        name_pair(teller, first, last, ROLE_PLACED);
        say(teller, _("Supposing that {one} is not {one_digit} has shown that it is. So {one} is "
                      "{one_digit}."));
    } else if (teller->step->technique == REMOTE_PAIR) {
        name_digit(teller, "other_digit", teller->step->pattern.chain.links[0].to.digit);
        say(teller, _("The two digits alternate along the chain, so one of {one} and {other} is "
                      "{one_digit} and the other is {other_digit}."));
        say(teller, _("A cell that sees both can be neither, so remove {eliminations}."));
    } else if (first.digit == last.digit) {
        name_cells(
            teller, "ends",
            cells_or(node_cells(teller->geometry, first), node_cells(teller->geometry, last)),
            JOIN_OR, ROLE_PLAIN);
        say(teller, PLURAL("So one end or the other holds: {ends} is {one_digit}. {victims} sees "
                           "that {one_digit} wherever it is, and loses its own.",
                           "So one end or the other holds: {ends} is {one_digit}. {victims} see "
                           "that {one_digit} wherever it is, and lose their own.",
                           teller->step->elimination_count));
    } else {
        say(teller, _("So one end or the other holds: either {one} is {one_digit}, or {other} is "
                      "{other_digit}. Each of those would remove {eliminations}."));
    }
}

void tell_chain(Teller *teller)
{
    const Chain *chain = &teller->step->pattern.chain;
    ChainTeller telling = {.teller = teller, .chain = chain};
    ChainNode first = chain->links[0].from;
    ChainNode last = chain->links[chain->length - 1].to;
    name_eliminations(teller, "eliminations");
    tell_sets(&telling);
    for (int i = 0; i < chain->length; i++)
        tell_link(&telling, i);
    if (chain->is_loop)
        tell_loop(&telling, first, last);
    else
        tell_ends(teller, first, last);
    show_conclusions(teller);
}

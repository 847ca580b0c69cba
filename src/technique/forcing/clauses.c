#include "technique/forcing/clauses.h"

// Names {place}, and for a house {needed}. Returns whichever message suits the truth.
static const char *for_truth(Teller *teller, Truth truth, Role tint, const char *of_cell,
                             const char *of_house)
{
    if (is_cell_truth(truth)) {
        name_cell(teller, "place", truth_cell(truth), tint);
        return of_cell;
    }
    name_house(teller, "place", truth_house(truth), tint);
    name_digit(teller, "needed", truth_digit(truth));
    return of_house;
}

void say_goal(Teller *teller, NetLine conflict, const ExtraWords *words)
{
    name_candidate(teller, conflict.candidate, ROLE_TRUE);
    say(teller, conflict.truth == EXTRA_TRUTH
                    ? words->goal
                    : for_truth(teller, conflict.truth, ROLE_SECOND,
                                _("If {cell} is {digit}, {place} has no digit left."),
                                _("If {cell} is {digit}, {place} has no place for {needed}.")));
}

static void say_conflict(Teller *teller, NetLine line, const ExtraWords *words)
{
    // TRANSLATORS: {place} is a cell in the first of these, and a house in the second.
    say(teller, line.truth == EXTRA_TRUTH ? words->exhausted
                                          : for_truth(teller, line.truth, ROLE_SECOND,
                                                      _("Now {place} has no digit left."),
                                                      _("Now {place} has no place for {needed}.")));
    if (line.depth == 0)
        return;
    name_candidate(teller, line.candidate, ROLE_FALSE);
    say(teller, _("So {cell} cannot be {digit}."));
}

static void say_forced(Teller *teller, NetLine line, const ExtraWords *words)
{
    name_candidate(teller, line.candidate, ROLE_TRUE);
    // TRANSLATORS: a cell's last candidate; and the last place of a digit in the house {place}.
    say(teller, line.truth == EXTRA_TRUTH
                    ? words->forced
                    : for_truth(teller, line.truth, ROLE_FIRST, _("{cell} can only be {digit}."),
                                _("{place} forces {digit} into {cell}.")));
}

// Names {victims} and {digits}, from the candidates that later lines need this one to take.
static void name_victims(Teller *teller, const Inference *inferences, int index)
{
    unsigned digits = 0;
    for (int later = index + 1; later < teller->step->pattern.net.length; later++) {
        for (int i = 0; i < inferences[later].loss_count; i++) {
            if (inferences[later].losses[i].cause == index)
                digits |= bit(candidate_digit(inferences[later].losses[i].candidate));
        }
    }
    name_cells(teller, "victims", inferences[index].victims, JOIN_AND, ROLE_FALSE);
    name_digits(teller, "digit", digits, JOIN_OR);
}

static void name_extra_options(Teller *teller, unsigned options)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_BIT (option, options) {
        g_autoptr(Prose) part = prose_new();
        name_candidate(teller, teller->step->pattern.net.extra.options[option], ROLE_PLAIN);
        say_into(teller, part, _("{digit} in {cell}"));
        g_ptr_array_add(parts, g_strdup(part->text->str));
    }
    name_list(teller, "options", parts, JOIN_AND, ROLE_REASON);
}

static void say_lock(Teller *teller, const Inference *inferences, int index,
                     const ExtraWords *words)
{
    const NetLine line = inferences[index].line;
    if (line.truth == EXTRA_TRUTH) {
        name_extra_options(teller, line.options);
        name_victims(teller, inferences, index);
        say(teller, words->confined);
        return;
    }
    const CellSet homes = cells_at(teller->geometry, truth_house(line.truth), line.options);
    const int other = common_house(teller->geometry, cells_or(homes, inferences[index].victims));
    name_house(teller, "place", truth_house(line.truth), ROLE_FIRST);
    name_victims(teller, inferences, index);
    if (other == NO_HOUSE) {
        name_cells(teller, "homes", homes, JOIN_OR, ROLE_REASON);
        say(teller, _("{place} has its {digit} in {homes}, so {victims} cannot be {digit}."));
        return;
    }
    name_house(teller, "other", other, ROLE_PLAIN);
    // TRANSLATORS: {place} and {other} are houses that cross.
    say(teller, _("{place} confines {digit} to {other} (Locked Candidates)."));
}

static void say_pair(Teller *teller, NetLine line)
{
    if (is_cell_truth(line.truth)) {
        name_cells(teller, "cells",
                   cells_or(cells_of(truth_cell(line.truth)), cells_of(truth_cell(line.partner))),
                   JOIN_AND, ROLE_REASON);
        name_digits(teller, "digits", line.options, JOIN_AND);
        say(teller, _("{cells} use up {digits} (Naked Pair)."));
        return;
    }
    const int house = truth_house(line.truth);
    name_house(teller, "place", house, ROLE_FIRST);
    name_cells(teller, "cells", cells_at(teller->geometry, house, line.options), JOIN_AND,
               ROLE_REASON);
    name_digits(teller, "digits", bit(truth_digit(line.truth)) | bit(truth_digit(line.partner)),
                JOIN_AND);
    say(teller, _("{place} needs {cells} for {digits} (Hidden Pair)."));
}

void say_inference(Teller *teller, const Inference *inferences, int index, const ExtraWords *words)
{
    const NetLine line = inferences[index].line;
    if (line.truth != EXTRA_TRUTH)
        cite(teller, line.truth);
    switch (line.kind) {
    case NET_FORCE:
        say_forced(teller, line, words);
        break;
    case NET_LOCK:
        say_lock(teller, inferences, index, words);
        break;
    case NET_PAIR:
        cite(teller, line.partner);
        say_pair(teller, line);
        break;
    default:
        say_conflict(teller, line, words);
    }
}

void say_losses(Teller *teller, const Inference *conflict, int cause)
{
    CellSet cells[MAX_SIZE] = {0};
    unsigned digits = 0;
    for (int i = 0; i < conflict->loss_count; i++) {
        const Candidate lost = conflict->losses[i].candidate;
        if (conflict->losses[i].cause != cause)
            continue;
        cells_add(&cells[candidate_digit(lost)], candidate_cell(lost));
        digits |= bit(candidate_digit(lost));
    }
    while (digits) {
        const CellSet victims = cells[lowest_bit(digits)];
        unsigned alike = 0;
        FOR_EACH_BIT (digit, digits)
            alike |= cells_equal(cells[digit], victims) ? bit(digit) : 0;
        digits &= ~alike;
        name_cells(teller, "cell", victims, JOIN_AND, ROLE_FALSE);
        name_digits(teller, "digit", alike, JOIN_OR);
        say(teller, _("So {cell} cannot be {digit}."));
    }
}

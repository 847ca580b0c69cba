#include "words/faults.h"

enum {
    MOST_SUSPECTS_TOLD = 8,
    MOST_FAULTS_TOLD = 6
};

static int clashing_peer(const Teller *teller, int cell)
{
    FOR_EACH_CELL (peer, teller->geometry->peers[cell]) {
        if (teller->position->values[peer] == teller->position->values[cell])
            return peer;
    }
    return NO_CELL;
}

static void name_clash(Teller *teller, int cell, int peer)
{
    name_cell(teller, "peer", peer, ROLE_MISTAKE);
    name_house(teller, "house",
               common_house(teller->geometry, cells_or(cells_of(cell), cells_of(peer))),
               ROLE_PLAIN);
}

static void mark_fault(Teller *teller, int cell, int digit)
{
    name_candidate(teller, candidate_of(cell, digit), ROLE_MISTAKE);
    show_candidate(teller, candidate_of(cell, digit), ROLE_MISTAKE);
}

static bool tell_bare_cells(Teller *teller)
{
    CellSet bare = {0};
    for (int cell = 0; cell < teller->geometry->cell_count; cell++) {
        if (teller->position->values[cell] == NO_DIGIT && !teller->position->candidates[cell])
            cells_add(&bare, cell);
    }
    if (!cells_any(bare))
        return false;
    name_cells(teller, "cells", bare, JOIN_AND, ROLE_OVERLAP);
    show_cells(teller, bare, ROLE_OVERLAP, '!');
    show_legend(teller, ROLE_OVERLAP, _("no candidate left"));
    say(teller, _("No candidate is left in {cells}."));
    return true;
}

void tell_mistakes(Teller *teller, const Diagnosis *diagnosis)
{
    int count = cells_count(diagnosis->wrong_entries) + cells_count(diagnosis->wrong_erasures);
    name_number(teller, "count", count);
    retitle(teller,
            PLURAL("{count} mistake in this position", "{count} mistakes in this position", count));
    FOR_EACH_CELL (cell, diagnosis->wrong_entries) {
        mark_fault(teller, cell, teller->position->values[cell]);
        int peer = clashing_peer(teller, cell);
        if (peer != NO_CELL)
            name_clash(teller, cell, peer);
        say(teller,
            peer == NO_CELL
                ? _("The {digit} entered in {cell} is wrong: the puzzle cannot be finished with "
                    "it.")
                : _("The {digit} entered in {cell} is wrong: {house} has another in {peer}."));
    }
    FOR_EACH_CELL (cell, diagnosis->wrong_erasures) {
        mark_fault(teller, cell, diagnosis->found[0].values[cell]);
        say(teller,
            _("The candidate {digit} was erased from {cell}, but it is that cell's true digit."));
    }
    show_legend(teller, ROLE_MISTAKE, _("mistake"));
    tell_bare_cells(teller);
    say(teller,
        PLURAL("Put it right first: steps that build on a mistake would mislead.",
               "Put them right first: steps that build on a mistake would mislead.", count));
}

static void tell_clashes(Teller *teller, CellSet clashes)
{
    CellSet told = {0};
    FOR_EACH_CELL (cell, clashes) {
        mark_fault(teller, cell, teller->position->values[cell]);
        if (cells_has(told, cell) || cells_count(told) >= MOST_FAULTS_TOLD)
            continue;
        int peer = clashing_peer(teller, cell);
        cells_add(&told, peer);
        name_clash(teller, cell, peer);
        say(teller, _("{house} has {digit} twice, in {cell} and {peer}."));
    }
    show_legend(teller, ROLE_MISTAKE, _("clash"));
}

static bool tell_homeless_digit(Teller *teller)
{
    for (int house = 0; house < teller->geometry->house_count; house++) {
        FOR_EACH_BIT (digit, teller->position->missing[house]) {
            if (teller->position->places[house][digit])
                continue;
            name_digit(teller, "digit", digit);
            present_house(teller, "house", house, ROLE_FIRST);
            say(teller, _("{house} has no place left for a {digit}."));
            return true;
        }
    }
    return false;
}

void tell_cells_to_check(Teller *teller, const Repairs *repairs, const Diagnosis *diagnosis)
{
    bool lacks_given = diagnosis->solutions == SOLUTIONS_SEVERAL;
    say(teller, lacks_given
                    ? _("A given is probably missing: compare the grid with its source.")
                    : _("A digit was probably copied wrongly: compare the grid with its source."));
    bool is_by_symmetry = cells_any(repairs->symmetric);
    CellSet cells = is_by_symmetry ? repairs->symmetric : repairs->cells;
    if (!cells_any(cells))
        return;
    show_cells(teller, cells, ROLE_SECOND, 0);
    show_legend(teller, ROLE_SECOND, _("cells to check"));
    name_cells(teller, "cells", cells, JOIN_OR, ROLE_SECOND);
    name_number(teller, "count", cells_count(cells));
    if (is_by_symmetry)
        say(teller, lacks_given ? _("A given in {cells} would leave exactly one solution, and make "
                                    "the pattern of givens symmetric.")
                                : _("Emptying {cells} would leave exactly one solution, and make "
                                    "the pattern of givens symmetric."));
    else if (cells_count(cells) > MOST_SUSPECTS_TOLD)
        say(teller,
            _("One change in any of the {count} shaded cells would leave exactly one solution."));
    else
        say(teller, lacks_given
                        ? _("A given in {cells} would leave exactly one solution.")
                        : _("Changing or emptying {cells} would leave exactly one solution."));
}

static void tell_other_rules(Teller *teller, const Rules *rules)
{
    static const char *const variants[] = {[VARIANT_DIAGONAL] = "diagonal",
                                           [VARIANT_WINDOKU] = "windoku",
                                           [VARIANT_DIAGONAL | VARIANT_WINDOKU] =
                                               "diagonal,windoku"};
    g_autofree char *option =
        rules->variants ? g_strconcat("--variant ", variants[rules->variants], NULL)
                        : g_strdup_printf("--box %dx%d", rules->box_rows, rules->box_columns);
    name_text(teller, "option", option, ROLE_PLAIN);
    say(teller,
        rules->variants
            ? _("As a variant, it has exactly one solution: try {option}.")
            : _("With blocks of the other shape, it has exactly one solution: try {option}."));
}

static void tell_remedy(Teller *teller, const Puzzle *puzzle, const Diagnosis *diagnosis)
{
    Repairs repairs = find_repairs(puzzle, diagnosis);
    if (repairs.rules)
        tell_other_rules(teller, &repairs.rules->rules);
    // A small grid may fit other rules by chance.
    if (!repairs.rules || cells_any(repairs.cells))
        tell_cells_to_check(teller, &repairs, diagnosis);
}

void tell_no_solution(Teller *teller, const Puzzle *puzzle, const Diagnosis *diagnosis)
{
    retitle(teller, _("No solution"));
    say(teller, _("This puzzle has no solution."));
    if (cells_any(diagnosis->clashes))
        tell_clashes(teller, diagnosis->clashes);
    else if (!tell_bare_cells(teller) && !tell_homeless_digit(teller))
        say(teller, _("No two digits clash yet, but every way to fill the grid breaks a rule."));
    tell_remedy(teller, puzzle, diagnosis);
}

void tell_repairs(Teller *teller, const Puzzle *puzzle, const Diagnosis *diagnosis)
{
    const Solution *found = diagnosis->found;
    int cell = 0;
    while (found[0].values[cell] == found[1].values[cell])
        cell++;
    retitle(teller, _("More than one solution"));
    name_cell(teller, "cell", cell, ROLE_REASON);
    name_digit(teller, "one", found[0].values[cell]);
    name_digit(teller, "other", found[1].values[cell]);
    show_digits(teller, cells_of(cell), bit(found[0].values[cell]) | bit(found[1].values[cell]),
                ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("both possible"));
    say(teller, _("This puzzle has more than one solution, so logic cannot finish it. For example, "
                  "{cell} is {one} in one solution and {other} in another."));
    tell_remedy(teller, puzzle, diagnosis);
}

#include "tui/typing/verdict.h"

#include "tui/typing/shapes.h"
#include "words/faults.h"

static void tell_clashes(Teller *teller, CellSet clashes)
{
    FOR_EACH_CELL (cell, clashes)
        show_candidate(teller, candidate_of(cell, teller->position->values[cell]), ROLE_MISTAKE);
    int cell = cells_first(clashes);
    FOR_EACH_CELL (peer, cells_and(clashes, teller->geometry->peers[cell])) {
        if (teller->position->values[peer] == teller->position->values[cell])
            name_house(teller, "house",
                       common_house(teller->geometry, cells_or(cells_of(cell), cells_of(peer))),
                       ROLE_MISTAKE);
    }
    say(teller, _("A digit stands twice in {house}."));
}

static void tell_remedy(Teller *teller, const Puzzle *puzzle, const Diagnosis *diagnosis)
{
    Repairs repairs = find_repairs(puzzle, diagnosis);
    if (repairs.rules) {
        unsigned variants = repairs.rules->rules.variants;
        name_text(teller, "kind", variant_title(variants), ROLE_PLAIN);
        say(teller,
            variants ? _("As a variant, it has exactly one solution: press v, and choose {kind}.")
                     : _("With blocks of the other shape, it has exactly one solution: press z."));
    }
    if (!repairs.rules || cells_any(repairs.cells))
        tell_cells_to_check(teller, &repairs, diagnosis);
}

static void tell_solutions(Teller *teller, const Puzzle *puzzle, bool is_complete)
{
    Diagnosis diagnosis;
    diagnose(puzzle, &diagnosis);
    if (diagnosis.solutions == SOLUTIONS_ONE)
        say(teller, _("The puzzle has exactly one solution. Press Enter to go on."));
    if (diagnosis.solutions == SOLUTIONS_NONE)
        say(teller, _("These givens allow no solution."));
    if (diagnosis.solutions == SOLUTIONS_SEVERAL && is_complete)
        say(teller, _("These givens allow more than one solution."));
    if (is_complete &&
        (diagnosis.solutions == SOLUTIONS_NONE || diagnosis.solutions == SOLUTIONS_SEVERAL))
        tell_remedy(teller, puzzle, &diagnosis);
}

Explanation *judge_typed(const Puzzle *puzzle, bool is_complete, const char *guide,
                         const Notation *notation)
{
    Position position;
    position_start(&position, puzzle);
    Teller teller = teller_begin(_("Type or paste a puzzle"), &position, notation);
    begin_beat(&teller);
    say(&teller, guide);
    begin_beat(&teller);
    CellSet clashes = find_clashes(puzzle);
    if (cells_any(clashes))
        tell_clashes(&teller, clashes);
    // A sparse large grid would take too long between keys.
    else if (is_complete || puzzle->geometry->size <= 9)
        tell_solutions(&teller, puzzle, is_complete);
    return teller.explanation;
}

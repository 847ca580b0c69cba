#include "tutor/slips.h"

#include "solve/solver.h"
#include "step/step_list.h"

enum {
    // From about here, some instance or other runs through nearly every candidate.
    SPRAWLING_RATING = 56
};

static bool argues_from(const Step *step, const Position *position, Candidate candidate)
{
    for (int i = 0; step->elimination_count && i < step->truth_count; i++) {
        FOR_EACH_BIT (option, truth_options(position, step->truths[i])) {
            if (truth_candidate(position->geometry, step->truths[i], option) == candidate)
                return true;
        }
    }
    return false;
}

// Removing from the pattern itself, and not from what it sees, is the commonest slip.
static bool is_in_a_pattern(const Exercise *exercise, TechniqueSet among, Candidate candidate)
{
    StepQuery query = {.unique = unique_definition(&exercise->diagnosis)};
    FOR_EACH_TECHNIQUE (technique, among) {
        if (techniques[technique].rating < SPRAWLING_RATING)
            query.techniques |= technique_bit(technique);
    }
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(StepList) steps = step_list_new();
    solver_list(solver, &exercise->position, &query, steps);
    for (int i = 0; i < step_list_length(steps); i++) {
        if (argues_from(step_list_at(steps, i), &exercise->position, candidate))
            return true;
    }
    return false;
}

// The one place that keeps the digit of `searched` from being locked into `cleared`, or NO_CELL.
static int lone_stray(const Position *position, int searched, int cleared, int digit)
{
    CellSet homes = position_homes(position, searched, digit);
    CellSet strays = cells_minus(homes, position->geometry->house_cells[cleared]);
    return cells_count(strays) == 1 && cells_count(homes) > 2 ? cells_first(strays) : NO_CELL;
}

static void tell_broken_lock(Teller *teller, TechniqueSet among, int cell, int digit)
{
    const Geometry *geometry = teller->geometry;
    for (int searched = geometry->house_count - 1; searched >= 0; searched--) {
        bool points = house_kind(geometry, searched) == BLOCK;
        if (!has_technique(among, points ? POINTING : CLAIMING) ||
            cells_has(geometry->house_cells[searched], cell))
            continue;
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            int cleared = geometry->house_of[cell][kind];
            int stray = lone_stray(teller->position, searched, cleared, digit);
            if (stray == NO_CELL)
                continue;
            Role tint = points ? ROLE_SECOND : ROLE_FIRST;
            name_house(teller, "searched", searched, tint);
            name_house(teller, "cleared", cleared, ROLE_PLAIN);
            name_cell(teller, "stray", stray, ROLE_REASON);
            name_digit(teller, "digit", digit);
            show_house(teller, searched, tint);
            show_legend(teller, tint, "{searched}");
            show_candidate(teller, candidate_of(stray, digit), ROLE_REASON);
            show_legend(teller, ROLE_REASON, _("another place"));
            say(teller, _("Were you looking at {searched}? Its {digit} can also go in {stray}, "
                          "outside {cleared}, so it is not locked."));
            return;
        }
    }
}

void tell_likely_slip(Teller *teller, const Exercise *exercise, TechniqueSet among,
                      Candidate removed)
{
    if (is_in_a_pattern(exercise, among, removed))
        say(teller, _("You are close, though: that candidate is part of the pattern. Look for what "
                      "the pattern rules out."));
    else if (techniques[exercise->technique].family == FAMILY_LOCKED)
        tell_broken_lock(teller, among, candidate_cell(removed), candidate_digit(removed));
}

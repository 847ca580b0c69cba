#include "tutor/lesson/cases.h"

#include "tutor/practice/trail.h"

#include <limits.h>

enum {
    MAX_CASES = 4,
    MAX_CASE_LENGTH = 6,
    MAX_CASE_TRUTHS = 12,
};

// One case for each way to meet the truth. No case is split again, so the reader can see from the
// grid that none is missing.
typedef struct {
    Truth truth; // or ESCAPE
    int count, longest;
    Trail cases[MAX_CASES];
} Split;

static bool split_on(Split *split, const Teller *teller, Truth truth)
{
    Ways ways;
    trail_ways(teller->position, teller->step, truth, &ways);
    *split = (Split){.truth = truth, .count = ways.count};
    if (ways.count < 2 || ways.count > MAX_CASES)
        return false;
    for (int i = 0; i < ways.count; i++) {
        Trail *trail = &split->cases[i];
        trail_follow(trail, teller->position, teller->step, ways.at[i], true);
        if (trail->conflict == NO_TRUTH && !trail_concludes(trail))
            return false;
        // A case of a subset or a plain fish fills in the whole pattern, needed or not.
        if (trail->conflict != NO_TRUTH || !step_is_matching(teller->step))
            trail_trim(trail);
        split->longest = MAX(split->longest, trail->length);
    }
    return split->longest <= MAX_CASE_LENGTH;
}

// Few cases matter most. A chain is best followed from an end, anything else from its middle,
// where the cases are short.
static int awkwardness(const Split *split, const Step *step)
{
    bool is_chain = techniques[step->technique]->family == FAMILY_CHAIN;
    return split->count * (MAX_CASE_LENGTH + 1) + (is_chain ? 0 : split->longest);
}

static bool find_split(Split *best, const Teller *teller)
{
    const Step *step = teller->step;
    int least = INT_MAX;
    for (int i = 0; i < step->truth_count + (step->deadly_count > 0); i++) {
        Split split;
        if (split_on(&split, teller, i < step->truth_count ? step->truths[i] : ESCAPE) &&
            awkwardness(&split, step) < least) {
            *best = split;
            least = awkwardness(&split, step);
        }
    }
    return least < INT_MAX;
}

static void tell_case(Teller *teller, const Trail *trail)
{
    begin_line(teller, 0);
    int start = bookmark(teller);
    name_candidate(teller, trail->inferences[0].candidate, ROLE_TRUE);
    say(teller, _("Case {number} of {count}: suppose {cell} is {digit}."));
    tell_consequences(teller, trail);
    if (trail->conflict != NO_TRUTH) {
        say(teller, _("So this case cannot arise."));
    } else {
        say(teller, _("That removes {eliminations}."));
        show_conclusions(teller);
    }
    withdraw_since(teller, start);
}

static void tell_completeness(Teller *teller, Truth truth)
{
    if (truth == ESCAPE) {
        say(teller, _("There is no other case, if the puzzle has one solution: nothing else breaks "
                      "the deadly pattern."));
        return;
    }
    name_truth(teller, truth, ROLE_PLAIN);
    say(teller, is_cell_truth(truth)
                    ? _("There is no other case, since {cell} has no other candidate.")
                    : _("There is no other case, since {house} has no other place for {digit}."));
}

bool tell_cases(Teller *teller)
{
    const Step *step = teller->step;
    Ways extras;
    trail_ways(teller->position, step, ESCAPE, &extras);
    // Trying the extras of a lone corner in turn would only say that a cell holds one digit.
    bool is_lone_corner = !step->truth_count && cells_count(ways_cells(&extras)) == 1;
    Split split;
    if (is_lone_corner || step->placement_count || step->truth_count > MAX_CASE_TRUTHS ||
        step_is_net(step) || !find_split(&split, teller))
        return false;
    name_eliminations(teller, "eliminations");
    name_number(teller, "count", split.count);
    int possible = 0;
    for (int i = 0; i < split.count; i++) {
        possible += split.cases[i].conflict == NO_TRUTH;
        name_number(teller, "number", i + 1);
        tell_case(teller, &split.cases[i]);
    }
    begin_beat(teller);
    show_conclusions(teller);
    tell_completeness(teller, split.truth);
    say(teller, possible > 1
                    ? _("So, without knowing which one is right, you can remove {eliminations}.")
                    : _("So remove {eliminations}."));
    return true;
}

static void tell_color_case(Teller *teller, int color)
{
    const Coloring *coloring = &teller->step->pattern.coloring;
    CellSet cells = {0};
    for (int i = 0; i < coloring->count; i++) {
        if (coloring->members[i].color == color)
            cells_add(&cells, candidate_cell(coloring->members[i].candidate));
    }
    begin_line(teller, 0);
    name_number(teller, "number", color + 1);
    name_color(teller, "color", color);
    name_cells(teller, "cells", cells, JOIN_AND, color_role(color));
    say(teller, _("Case {number} of 2: suppose colour {color} is true, in {cells}."));
    if (coloring->kind == COLORS_TRAP || color == 1)
        say(teller, _("That removes {eliminations}."));
    else if (coloring->kind == COLORS_EMPTY_CELL)
        say(teller, _("That leaves no digit for {cell}."));
    else
        say(teller, _("But two of those clash."));
    if (coloring->kind != COLORS_TRAP && color == 0)
        say(teller, _("So this case cannot arise."));
}

void tell_color_cases(Teller *teller)
{
    const Coloring *coloring = &teller->step->pattern.coloring;
    if (coloring->kind == COLORS_BRIDGE || coloring->kind == COLORS_SEE_BOTH)
        return;
    name_eliminations(teller, "eliminations");
    if (coloring->kind == COLORS_EMPTY_CELL)
        name_cell(teller, "cell", coloring->cell, ROLE_PLAIN);
    tell_color_case(teller, 0);
    tell_color_case(teller, 1);
    begin_beat(teller);
    say(teller, _("There is no other case, since one of the two colours is true."));
    say(teller, _("So remove {eliminations}."));
}

#include "tutor/lesson/search.h"

#include "solve/solver.h"
#include "tutor/lesson/tries.h"

#include <limits.h>

enum {
    MOST_PIECES = 6, // past the everyday techniques
    // Up to here, a finder lists every instance, so what it leaves out leads nowhere.
    MOST_TRUTHS_LISTED = 4
};

// Whether it is part of an instance, or might be of a longer one.
static bool is_promising(const Position *position, const StepList *steps, Truth truth)
{
    for (int i = 0; i < step_list_length(steps); i++) {
        const Step *step = step_list_at(steps, i);
        CellSet cells = step_own_cells(step);
        bool is_alike = is_cell_truth(truth) &&
                        position_digits_in(position, cells) == truth_options(position, truth);
        for (int k = 0; k < step->truth_count; k++)
            is_alike |=
                cells_equal(truth_cells(position, step->truths[k]), truth_cells(position, truth)) &&
                (is_cell_truth(truth) || truth_digit(truth) == truth_digit(step->truths[k]));
        if (is_alike || (is_cell_truth(truth) && cells_has(cells, truth_cell(truth))))
            return true;
    }
    return false;
}

static void tell_false_start(Teller *teller, const Example *example, const Sieve *sieve)
{
    const Step *step = example->step;
    if (step->truth_count > MOST_TRUTHS_LISTED || step->pattern.kind == PATTERN_COLORING ||
        !is_everyday(step->technique))
        return;
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(StepList) steps = step_list_new();
    const StepQuery query = {.techniques = techniques_of(step->technique),
                             .unique = unique_definition(&example->exercise.diagnosis)};
    solver_list(solver, teller->position, &query, steps);
    for (const Truth *truth = sieve->truths; truth < sieve->truths + sieve->count; truth++) {
        if (!sieve_keeps(sieve, teller->position, *truth) ||
            is_promising(teller->position, steps, *truth))
            continue;
        begin_beat(teller);
        int start = bookmark(teller);
        tint_truth(teller, *truth, ROLE_THIRD, _("being tried"));
        withdraw_since(teller, start);
        say(teller, _("Try each in turn."));
        tell_ways(teller, *truth);
        say(teller, _("No pattern of this kind that removes anything is built on that. Most tries "
                      "end so: just go on."));
        return;
    }
}

// How a piece hangs on those that were found before.
typedef struct {
    CellSet shared, seen; // of their cells: those that it has too, and those that it sees
    HouseSet houses;      // through which it sees them
    unsigned digits;      // for which it does
} Joint;

static Joint joint_of(const Position *position, Truth piece, const Ways *found)
{
    const Geometry *geometry = position->geometry;
    Joint joint = {.shared = cells_and(truth_cells(position, piece), ways_cells(found))};
    FOR_EACH_BIT (option, truth_options(position, piece)) {
        Candidate way = truth_candidate(geometry, piece, option);
        for (int i = 0; i < found->count; i++) {
            int other = candidate_cell(found->at[i]);
            if (other == candidate_cell(way) || !are_rivals(geometry, way, found->at[i]))
                continue;
            cells_add(&joint.seen, other);
            joint.digits |= bit(candidate_digit(way));
            joint.houses |= house_bit(
                common_house(geometry, cells_or(cells_of(other), cells_of(candidate_cell(way)))));
        }
    }
    return joint;
}

static int joint_strength(Joint joint)
{
    return cells_count(joint.shared) * MAX_SIZE + cells_count(joint.seen);
}

static void tell_joint(Teller *teller, Truth piece, Joint joint)
{
    HouseSet lines = joint.houses & (house_bit(2 * teller->geometry->size) - 1);
    if (cells_any(joint.shared)) {
        name_cells(teller, "cells", joint.shared, JOIN_AND, ROLE_PLAIN);
        say(teller, _("That has {cells} in common with what you have so far."));
    } else if (is_cell_truth(piece) && joint.digits) {
        name_cells(teller, "cells", joint.seen, JOIN_AND, ROLE_PLAIN);
        name_digits(teller, "digits", joint.digits, JOIN_AND);
        say(teller, _("It sees {cells}, and competes there for {digits}."));
    } else if (joint.houses) {
        name_house_set(teller, "houses", lines ? lines : joint.houses, ROLE_PLAIN);
        say(teller, _("That meets what you have so far in {houses}."));
    }
}

// A chain starts from an end, and anything else from its middle, among the pieces that were kept.
static int first_piece(const Teller *teller, const Sieve *sieve)
{
    const Step *step = teller->step;
    int best = 0;
    int best_score = INT_MIN;
    for (int i = 0; i < step->truth_count; i++) {
        Ways others = {0};
        for (int k = 0; k < step->truth_count; k++) {
            if (k != i)
                ways_add_truth(&others, teller->position, step->truths[k]);
        }
        int strength = joint_strength(joint_of(teller->position, step->truths[i], &others));
        int score = step->pattern.kind == PATTERN_CHAIN ? -strength : strength;
        if (sieve_keeps(sieve, teller->position, step->truths[i]) && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static int next_piece(const Teller *teller, const bool *is_told, const Ways *found)
{
    int best = 0;
    int best_strength = -1;
    for (int i = 0; i < teller->step->truth_count; i++) {
        int strength = joint_strength(joint_of(teller->position, teller->step->truths[i], found));
        if (!is_told[i] && strength > best_strength) {
            best = i;
            best_strength = strength;
        }
    }
    return best;
}

static void tell_deadly_cells(Teller *teller, const Ways *extras)
{
    const Step *step = teller->step;
    CellSet roof = ways_cells(extras);
    CellSet bare = {0};
    CellSet filled = {0};
    for (int i = 0; i < step->deadly_count; i++) {
        int cell = step->deadly[i].cell;
        if (!cells_has(roof, cell))
            cells_add(teller->position->values[cell] == NO_DIGIT ? &bare : &filled, cell);
    }
    name_digits(teller, "digits", step->deadly[0].digits, JOIN_AND);
    name_cells(teller, "roof", roof, JOIN_AND, ROLE_OVERLAP);
    if (step->deadly_count == teller->position->open_count) {
        begin_beat(teller);
        say(teller, _("That is every open cell but {roof}. Look there."));
    } else {
        begin_line(teller, 0);
        name_cells(teller, "cells", cells_or(bare, filled), JOIN_AND, ROLE_FIRST);
        show_cells(teller, cells_or(bare, filled), ROLE_FIRST, '>');
        show_legend(teller, ROLE_FIRST, _("the find"));
        say(teller, cells_any(filled) ? _("Now take {cells}: no given, and no digit but {digits}.")
                                      : _("Now take {cells}: no candidate but {digits}."));
        begin_line(teller, 0);
        say(teller, _("Follow the rows and columns on to {roof}. That would close a deadly pattern "
                      "of {digits}, but for the other candidates there."));
    }
    show_cells(teller, roof, ROLE_OVERLAP, '!');
    show_legend(teller, ROLE_OVERLAP, _("has other candidates"));
}

static void tell_assembly(Teller *teller, const Sieve *sieve)
{
    const Step *step = teller->step;
    bool is_told[MAX_TRUTHS] = {false};
    Ways found = {0};
    ways_add_extras(&found, teller->position, step);
    if (step->deadly_count)
        tell_deadly_cells(teller, &found);
    for (int told = 0; told < step->truth_count; told++) {
        int index = found.count ? next_piece(teller, is_told, &found) : first_piece(teller, sieve);
        Truth piece = step->truths[index];
        begin_line(teller, 0);
        if (!found.count)
            say(teller, _("Here is a start that leads on."));
        if (is_cell_truth(piece) || (!step->deadly_count && sieve->sifting != SIFT_DIGITS))
            tint_truth(teller, piece, ROLE_FIRST, _("the find"));
        show_ways(teller, piece, ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("worth a look"));
        tell_ways(teller, piece);
        tell_joint(teller, piece, joint_of(teller->position, piece, &found));
        ways_add_truth(&found, teller->position, piece);
        is_told[index] = true;
    }
    begin_beat(teller);
    say(teller, _("That completes the pattern. What follows from it comes next."));
}

static void tell_side(Teller *teller, CellSet cells, Role tint, int index)
{
    unsigned digits = position_digits_in(teller->position, cells);
    FOR_EACH_CELL (cell, cells)
        digits |=
            teller->position->values[cell] == NO_DIGIT ? 0 : bit(teller->position->values[cell]);
    begin_line(teller, 0);
    name_cells(teller, "cells", cells, JOIN_AND, tint);
    name_digits(teller, "digits", digits, JOIN_AND);
    show_cells(teller, cells, tint, set_letter(teller->notation, teller->geometry, index));
    show_legend(teller, tint, index ? _("only in the regions") : _("only in the lines"));
    say(teller, index ? _("Those regions stick out at {cells}, with room for {digits}.")
                      : _("Other regions reach in at {cells}, with room for {digits}."));
}

// Leftovers are found from the shapes of the regions, and not from the truths that prove them.
static void tell_ruler(Teller *teller)
{
    const Leftovers pattern = teller->step->pattern.leftovers;
    CellSet lines = cells_of_houses(teller->geometry, pattern.lines);
    CellSet regions = cells_of_houses(teller->geometry, pattern.regions);
    name_house_set(teller, "lines", pattern.lines, ROLE_FIRST);
    name_house_set(teller, "regions", pattern.regions, ROLE_PLAIN);
    FOR_EACH_HOUSE (line, pattern.lines)
        show_house(teller, line, ROLE_FIRST);
    show_legend(teller, ROLE_FIRST, "{lines}");
    say(teller,
        _("Slide a ruler across it, and stop where few regions cross the edge. Try {lines}: "
          "most of {regions} lies there."));
    tell_side(teller, cells_minus(lines, regions), ROLE_OVERLAP, 0);
    tell_side(teller, cells_minus(regions, lines), ROLE_SECOND, 1);
    begin_beat(teller);
    name_digits(teller, "digits", step_eliminated_digits(teller->step), JOIN_AND);
    say(teller,
        _("Compare the two lists: only one has {digits}. What follows from that comes next."));
}

bool add_search_page(const Author *author, const Example *example)
{
    const Step *step = example ? example->step : NULL;
    if (!step || step_is_net(step) ||
        !(is_everyday(step->technique) ||
          (step->truth_count <= MOST_PIECES && techniques[step->technique]->ease.tier < LAST_TIER)))
        return false;
    const Position *real = &example->exercise.position;
    bool has_leftovers = step->pattern.kind == PATTERN_LEFTOVERS;
    bool is_one_truth = step->truth_count == 1 && !step->deadly_count && !has_leftovers;
    Position shown = *real;
    if (is_one_truth)
        shown = position_as_on_paper(real);
    else if (step_only_digit(step) != NO_DIGIT && !has_leftovers)
        shown = position_of_one_digit(real, step_only_digit(step));
    Teller teller =
        begin_page(author, positions_are_equal(&shown, real) ? PAGE_POSITION : PAGE_DIAGRAM,
                   _("The search, acted out"), &shown);
    teller.position = real;
    teller.step = step;
    Sieve sieve;
    sieve_for_step(&sieve, step, real);
    begin_beat(&teller);
    say(&teller, _("Here is a real puzzle."));
    if (has_leftovers) {
        tell_ruler(&teller);
    } else if (is_one_truth) {
        tell_tries(&teller, &sieve);
    } else {
        tell_sieve_plan(&teller, &sieve);
        tell_sifting(&teller, &sieve);
        tell_false_start(&teller, example, &sieve);
        tell_assembly(&teller, &sieve);
    }
    return true;
}

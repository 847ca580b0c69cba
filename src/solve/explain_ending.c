// How a walk ends.
#include "solve/explain.h"
#include "solve/passed.h"
#include "technique/names.h"
#include "words/faults.h"

static void note_focus(Teller *teller, const Walk *walk)
{
    Prose *note = teller->explanation->note;
    if (walk_previous_stop(walk, walk_length(walk)) >= 0) {
        note_steps_passed(teller, walk, walk_length(walk), note);
        return;
    }
    name_techniques(teller, "focus", walk->options.focus, JOIN_NOR);
    name_techniques(teller, "used", walk->grade.used, JOIN_AND);
    name_text(teller, "id", techniques[first_technique(walk->options.focus)]->name.id, ROLE_PLAIN);
    say_into(teller, note, _("Nowhere in this solve does {focus} apply."));
    if (techniques_any(walk->grade.used))
        say_into(teller, note, _("The puzzle uses {used}."));
    say_into(teller, note,
             _("For a puzzle that has one, run: numpre-explain --example {id} --technique {id}"));
}

// The rating may come from a technique that this solve did without.
static TechniqueId hardest_taken(const Walk *walk)
{
    if (walk->options.style == STYLE_BY_RATING)
        return walk->grade.hardest;
    TechniqueId hardest = walk_step(walk, 0)->technique;
    for (int i = 1; i < walk_length(walk); i++) {
        const TechniqueId technique = walk_step(walk, i)->technique;
        if (technique_place(technique, BY_EASE) > technique_place(hardest, BY_EASE))
            hardest = technique;
    }
    return hardest;
}

static void tell_solved(Teller *teller, const Walk *walk)
{
    retitle(teller, _("Solved"));
    if (walk_length(walk) == 0) {
        say(teller, _("The grid is already full, and every digit is right."));
        return;
    }
    Label rating = rating_label(walk->grade.rating);
    name_number(teller, "count", walk_length(walk));
    name_text(teller, "rating", rating.text, ROLE_PLAIN);
    name_text(teller, "level", _(level_name(level_of(walk->grade.rating))), ROLE_PLAIN);
    name_techniques(teller, "hardest", techniques_of(hardest_taken(walk)), JOIN_AND);
    say(teller, PLURAL("Solved in {count} step.", "Solved in {count} steps.", walk_length(walk)));
    if (walk->grade.ending == ENDING_SOLVED)
        say(teller, _("The puzzle rates {rating} ({level}). The hardest step here is {hardest}."));
}

static void tell_stuck(Teller *teller, const Walk *walk)
{
    retitle(teller, _("These techniques go no further"));
    name_number(teller, "count", walk->latest.open_count);
    say(teller, PLURAL("The puzzle has one solution, but these techniques go no further: {count} "
                       "cell is still open.",
                       "The puzzle has one solution, but these techniques go no further: {count} "
                       "cells are still open.",
                       walk->latest.open_count));
    if (techniques_within(default_techniques(), walk->options.allowed))
        return;
    g_autoptr(Solver) solver = solver_new();
    const TechniqueSet quick =
        techniques_minus(default_techniques(), family_techniques(FAMILY_FORCING));
    const Step *next = solver_easiest(
        solver, &walk->latest,
        &(StepQuery){.techniques = quick, .unique = unique_definition(&walk->diagnosis)});
    if (!next) {
        say(teller, _("Allow more techniques to go on."));
        return;
    }
    name_techniques(teller, "next", techniques_of(next->technique), JOIN_AND);
    name_text(teller, "id", techniques[next->technique]->name.id, ROLE_PLAIN);
    say(teller, _("The easiest way on is {next} ({id}), which is not among those allowed."));
}

static void tell_several(Teller *teller, const Walk *walk)
{
    tell_repairs(teller, &walk->puzzle, &walk->diagnosis);
    if (walk_length(walk))
        say(teller, _("The steps so far hold in every solution."));
}

// Why the digit is no candidate of an open cell, when no step was needed to show it.
static void tell_never_a_candidate(Teller *teller, Question question)
{
    FOR_EACH_HOUSE (house, teller->geometry->houses_at[question.cell]) {
        int holder = position_find_value(teller->position, house, question.digit);
        if (holder == NO_CELL)
            continue;
        name_cell(teller, "holder", holder, ROLE_REASON);
        present_house(teller, "house", house, ROLE_FIRST);
        show_candidate(teller, candidate_of(holder, question.digit), ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("the reason"));
        say(teller, _("{house} has its {digit} in {holder}."));
        return;
    }
}

static void tell_answer(Teller *teller, const Walk *walk)
{
    Question question = walk->question;
    int value = walk->latest.values[question.cell];
    bool is_denied = question.digit != NO_DIGIT && question.digit != value;
    name_cell(teller, "cell", question.cell, ROLE_OVERLAP);
    name_digit(teller, "digit", is_denied ? question.digit : value);
    name_number(teller, "count", walk_length(walk));
    retitle(teller, is_denied ? _("Why {cell} is not {digit}") : _("Why {cell} is {digit}"));
    if (is_denied && value == NO_DIGIT)
        tell_never_a_candidate(teller, question);
    show_cells(teller, cells_of(question.cell), ROLE_OVERLAP, '?');
    show_legend(teller, ROLE_OVERLAP, "{cell}");
    if (value != NO_DIGIT)
        name_digit(teller, "value", value);
    if (cells_has(walk->start.givens, question.cell))
        say(teller, _("The {value} in {cell} is a given."));
    else if (walk->start.values[question.cell] != NO_DIGIT)
        say(teller, _("The {value} in {cell} was already entered."));
    else if (value == NO_DIGIT && has_bit(walk->puzzle.erased[question.cell], question.digit))
        say(teller, _("The candidate {digit} was already erased from {cell}."));
    else if (value == NO_DIGIT)
        say(teller, _("So {cell} cannot be {digit}."));
    else
        say(teller,
            is_denied ? _("So {cell} is {value}, not {digit}.") : _("So {cell} is {digit}."));
    if (walk_length(walk))
        say(teller, PLURAL("The answer rests on {count} step.",
                           "The answer rests on {count} steps.", walk_length(walk)));
}

Explanation *explain_ending(const Walk *walk, const Notation *notation)
{
    Teller teller = teller_begin("", &walk->latest, notation);
    begin_beat(&teller);
    if (techniques_any(walk->options.focus) &&
        ending_before_steps(&walk->diagnosis) == ENDING_NOT_YET)
        note_focus(&teller, walk);
    switch (walk->ending) {
    case ENDING_SOLVED:
        tell_solved(&teller, walk);
        break;
    case ENDING_ANSWERED:
        tell_answer(&teller, walk);
        break;
    case ENDING_NOT_YET:
    case ENDING_STUCK:
        tell_stuck(&teller, walk);
        break;
    case ENDING_SEVERAL:
        tell_several(&teller, walk);
        break;
    case ENDING_NO_SOLUTION:
        tell_no_solution(&teller, &walk->puzzle, &walk->diagnosis);
        break;
    case ENDING_MISTAKES:
        tell_mistakes(&teller, &walk->diagnosis);
        break;
    case ENDING_UNDECIDED:
        retitle(&teller, _("Too open to decide"));
        say(&teller, _("The search reached its limit before it could tell whether this grid has "
                       "one solution. Add the givens that are missing."));
        break;
    case ENDING_UNPROVED:
        retitle(&teller, _("A step failed its proof"));
        say(&teller, _("The next step could not be proved, so it is not shown. This is a bug: "
                       "please report it, with the puzzle."));
        break;
    }
    if (walk->question.cell != NO_CELL &&
        (walk->ending == ENDING_STUCK || walk->ending == ENDING_SEVERAL)) {
        name_cell(&teller, "cell", walk->question.cell, ROLE_PLAIN);
        say(&teller, _("No step settles the question about {cell}."));
    }
    return teller.explanation;
}

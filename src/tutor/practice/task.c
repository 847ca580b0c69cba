#include "tutor/practice/task.h"

#include "technique/names.h"
#include "tutor/game/clues.h"
#include "tutor/practice/diagram.h"

void name_as_in_course(Teller *teller, const char *name, TechniqueSet set)
{
    Topic topic;
    if (topic_for_techniques(set, &topic))
        name_text(teller, name, topic_title(topic), ROLE_PLAIN);
    else
        name_techniques(teller, name, set, JOIN_OR);
}

void tell_task(Teller *teller, const Example *example, TechniqueSet named)
{
    name_as_in_course(teller, "technique", named);
    if (!techniques_any(named))
        say(teller, _("Find the next step, with any technique that you have learnt. Place a digit, "
                      "or remove one candidate."));
    else if (example_places(example))
        say(teller, _("Your task is to place one digit, using {technique}."));
    else
        say(teller, _("Your task is to remove one candidate, using {technique}."));
}

void tell_steps_taken(Teller *teller, const Practice *practice)
{
    name_number(teller, "count", practice->steps_taken);
    if (practice->steps_taken)
        say(teller,
            PLURAL("This is your puzzle, {count} step further on.",
                   "This is your puzzle, {count} steps further on.", practice->steps_taken));
}

static Teller begin_on_shown(const Practice *practice)
{
    Teller teller = teller_begin("", &practice->shown, &practice->notation);
    // The diagram of a single has no candidates to go by.
    if (is_single(practice->example->step->technique))
        teller.position = &practice->example->exercise.position;
    begin_beat(&teller);
    if (practice->stage == STAGE_DIAGRAM)
        show_no_places(&teller, practice->example->step);
    return teller;
}

Explanation *practice_task(const Practice *practice)
{
    const Step *step = practice->example->step;
    Teller teller = begin_on_shown(practice);
    tell_steps_taken(&teller, practice);
    if (practice->is_return)
        say(&teller, _("This technique is back after a rest."));
    tell_task(&teller, practice->example,
              practice->stage == STAGE_FULL ? practice_named(practice)
                                            : techniques_of(step->technique));
    if (practice->stage == STAGE_DIAGRAM)
        say(&teller, _("To begin with, only a few cells are drawn. The blank ones are unknown."));
    if (practice->stage == STAGE_GUIDED) {
        if (step_only_digit(step) != NO_DIGIT)
            say(&teller, _("The candidates of one digit are drawn, and no others."));
        tell_where_to_look(&teller, step);
    }
    return teller.explanation;
}

// Whether the stage hides what the answer is about, so that it can only be a slip.
static bool is_out_of_view(const Practice *practice, Answer answer)
{
    const Position *real = &practice->example->exercise.position;
    int cell = candidate_cell(answer.candidate);
    if (practice->shown.values[cell] != NO_DIGIT || practice->stage == STAGE_FULL)
        return false;
    if (is_single(practice->example->step->technique))
        return real->values[cell] != NO_DIGIT;
    return !position_has(&practice->shown, cell, candidate_digit(answer.candidate));
}

// Of the pattern's places for the digit, the fewest that keep the candidate from being removed as
// one of the step's own removals is.
static CellSet places_out_of_sight(const Example *example, const Ways *pattern, Candidate candidate)
{
    const Geometry *geometry = example->exercise.position.geometry;
    int digit = candidate_digit(candidate);
    CellSet places = {0};
    FOR_EACH_CELL (cell,
                   cells_minus(ways_cells(pattern), geometry->peers[candidate_cell(candidate)])) {
        if (cell != candidate_cell(candidate) && ways_have(pattern, candidate_of(cell, digit)))
            cells_add(&places, cell);
    }
    CellSet fewest = {0};
    for (int i = 0; i < example->step->elimination_count; i++) {
        Candidate removed = example->step->eliminations[i];
        CellSet unseen = cells_and(places, geometry->peers[candidate_cell(removed)]);
        if (candidate_digit(removed) == digit && cells_any(unseen) &&
            (!cells_any(fewest) || cells_count(unseen) < cells_count(fewest)))
            fewest = unseen;
    }
    return fewest;
}

static void tell_why_not_removed(Teller *teller, const Example *example, Candidate candidate)
{
    Ways pattern = {0};
    ways_add_pattern(&pattern, &example->exercise.position, example->step);
    CellSet unseen = places_out_of_sight(example, &pattern, candidate);
    if (ways_have(&pattern, candidate)) {
        say(teller, _("The {digit} in {cell} is part of the pattern itself."));
    } else if (cells_any(unseen)) {
        name_cells(teller, "unseen", unseen, JOIN_OR, ROLE_REASON);
        show_digit(teller, unseen, candidate_digit(candidate), ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("out of its sight"));
        say(teller, _("{cell} does not see {unseen}."));
    }
}

// The usual feedback argues from cells that a diagram leaves out.
static Explanation *explain_on_diagram(const Practice *practice, Answer answer, Verdict verdict)
{
    Teller teller = begin_on_shown(practice);
    name_candidate(&teller, answer.candidate, ROLE_PLAIN);
    if (answer.places && show_blocker(&teller, &practice->shown, answer.candidate))
        say(&teller, _("No. {house} already has its {digit}, in {blocker}."));
    else if (verdict == VERDICT_FALSE)
        say(&teller, _("No. That does not follow from what is drawn."));
    else
        say(&teller, _("That happens to be true, but this pattern does not show it."));
    if (answer.places && !example_places(practice->example))
        say(&teller, _("This pattern removes a candidate. Space switches to removing."));
    else if (!example_places(practice->example))
        tell_why_not_removed(&teller, practice->example, answer.candidate);
    Role role = verdict == VERDICT_FALSE ? ROLE_MISTAKE : ROLE_FIN;
    show_candidate(&teller, answer.candidate, role);
    show_legend(&teller, role, _("your answer"));
    return teller.explanation;
}

Feedback practice_grade(const Practice *practice, Answer answer, const atomic_bool *cancel)
{
    if (!is_out_of_view(practice, answer)) {
        Feedback feedback = grade_answer(&practice->example->exercise, practice_accepted(practice),
                                         answer, &practice->notation, cancel);
        // A slip does not bring the whole grid into view.
        if (feedback.verdict == VERDICT_VOID) {
            feedback.explanation->before = practice->shown;
        } else if (feedback.verdict != VERDICT_RIGHT && practice->stage == STAGE_DIAGRAM) {
            explanation_free(feedback.explanation);
            feedback.explanation = explain_on_diagram(practice, answer, feedback.verdict);
        }
        return feedback;
    }
    Teller teller = begin_on_shown(practice);
    name_candidate(&teller, answer.candidate, ROLE_PLAIN);
    say(&teller, _("What is drawn says nothing of a {digit} in {cell}. Try another."));
    return (Feedback){.verdict = VERDICT_VOID, .explanation = teller.explanation};
}

void tell_one_answer(Teller *teller, const Step *step)
{
    begin_beat(teller);
    retell_with_preview(teller, step, _("Here is one answer. The technique is {technique}."));
}

// The usual clues would count places in houses that a diagram leaves blank.
static void tell_diagram_help(Teller *teller, const Example *example, Help help)
{
    const Step *step = example->step;
    Truth truth = step->truths[0];
    if (!is_single(step->technique)) {
        Ways pattern = {0};
        ways_add_pattern(&pattern, teller->position, step);
        for (int i = 0; i < pattern.count; i++)
            show_candidate(teller, pattern.at[i], ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("the reason"));
        say(teller, _("The argument is about the marked candidates. What do they rule out?"));
    } else if (is_cell_truth(truth)) {
        present_cell(teller, truth_cell(truth), ROLE_FIRST, '?');
        say(teller, _("Look at {cell}, and at the digits that it sees."));
    } else {
        present_house(teller, "house", truth_house(truth), ROLE_FIRST);
        say(teller, _("Look at {house}: one of its cells can be filled in."));
    }
    if (help == HELP_RULE)
        say(teller, _(techniques[step->technique]->rule));
}

Explanation *practice_explain_help(const Practice *practice, Help help)
{
    const Example *example = practice->example;
    if (help == HELP_ANSWER) {
        Teller teller = teller_begin("", &example->exercise.position, &practice->notation);
        tell_one_answer(&teller, example->step);
        return teller.explanation;
    }
    Teller teller = begin_on_shown(practice);
    if (practice->stage == STAGE_DIAGRAM) {
        tell_diagram_help(&teller, example, help);
    } else {
        tell_where_to_look(&teller, example->step);
        if (help == HELP_RULE)
            tell_technique(&teller, example->step);
    }
    return teller.explanation;
}

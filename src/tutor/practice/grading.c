#include "tutor/practice/grading.h"

#include "solve/explain.h"
#include "step/opening.h"
#include "tutor/game/clues.h"
#include "tutor/practice/diagram.h"
#include "tutor/practice/slips.h"
#include "tutor/practice/trail.h"

enum {
    // Up to a short chain: beyond that, a learner who claims a candidate has guessed.
    SIMPLE_CEILING = 70,
    LONGEST_REFUTATION = 7,
    // Where a slip can be named, that helps more than a long proof.
    LONGEST_BESIDE_SLIP = 3
};

typedef struct {
    const Exercise *exercise;
    Answer answer;
    Solver *solver;
    StepQuery query;
    StepList *steps; // of the technique last tried
    Teller teller;
    Position after; // the step of a right answer
    bool is_slip;   // a usual one, which can be named
} Grader;

static bool step_gives(const Step *step, const Position *position, Answer answer)
{
    if (!answer.places)
        return step_rules_out(step, position->geometry, answer.candidate);
    for (int i = 0; i < step->placement_count; i++) {
        if (step->placements[i] == answer.candidate)
            return true;
    }
    Opening openings[MAX_OPENINGS];
    int count = step->placement_count ? 0 : step_openings(step, position, openings);
    for (int i = 0; i < count; i++) {
        if (openings[i].candidate == answer.candidate)
            return true;
    }
    return false;
}

// The easiest instance of the techniques that gives the answer. It lasts until the next search.
static const Step *find_instance(Grader *grader, TechniqueSet among, int ceiling, Answer answer)
{
    const Position *position = &grader->exercise->position;
    grader->query.ceiling = ceiling;
    FOR_EACH_TECHNIQUE (technique, among) {
        grader->query.techniques = techniques_of(technique);
        // Listing every net is slow, and the easiest is the one that a hint leads to.
        const Step *easiest = solver_easiest(grader->solver, position, &grader->query);
        if (!easiest)
            continue;
        if (step_gives(easiest, position, answer))
            return easiest;
        step_list_truncate(grader->steps, 0);
        solver_list(grader->solver, position, &grader->query, grader->steps);
        for (int i = 0; i < step_list_length(grader->steps); i++) {
            if (step_gives(step_list_at(grader->steps, i), position, answer))
                return step_list_at(grader->steps, i);
        }
    }
    return NULL;
}

static const Step *find_simple_instance(Grader *grader, Answer answer)
{
    TechniqueSet simple =
        techniques_and(default_techniques(), techniques_up_to_tier(LAST_TIER - 1));
    int ceiling = MAX(SIMPLE_CEILING, techniques[grader->exercise->technique]->rating);
    return find_instance(grader, simple, ceiling, answer);
}

static Feedback grade_true(Grader *grader, TechniqueSet accepted)
{
    Teller *teller = &grader->teller;
    TechniqueSet own = techniques_of(grader->exercise->technique);
    const Step *step = find_instance(grader, own, 0, grader->answer);
    if (!step)
        step = find_instance(grader, techniques_minus(accepted, own), 0, grader->answer);
    if (step) {
        retell_with_preview(teller, step, _("Right! {claim} The technique is {technique}."));
        grader->after = grader->exercise->position;
        step_apply(step, &grader->after);
        if (grader->answer.places && !step->placement_count)
            position_place(&grader->after, candidate_cell(grader->answer.candidate),
                           candidate_digit(grader->answer.candidate));
        return (Feedback){VERDICT_RIGHT, step->technique, NULL};
    }
    step = find_simple_instance(grader, grader->answer);
    if (step) {
        retell_with_preview(
            teller, step,
            _("True: {claim} But that comes from another technique, {technique}. Keep looking."));
        return (Feedback){VERDICT_OTHER_TECHNIQUE, step->technique, NULL};
    }
    show_candidate(teller, grader->answer.candidate, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("your answer"));
    say(teller, _("True, as it happens: {claim} But nothing simple shows that yet, so it would be "
                  "a guess."));
    return (Feedback){.verdict = VERDICT_UNSHOWN};
}

static bool tell_refutation(Grader *grader)
{
    Trail trail;
    trail_follow(&trail, &grader->exercise->position, NULL, grader->answer.candidate,
                 grader->answer.places);
    trail_trim(&trail);
    if (trail.conflict == NO_TRUTH ||
        trail.length > (grader->is_slip ? LONGEST_BESIDE_SLIP : LONGEST_REFUTATION))
        return false;
    say(&grader->teller, grader->answer.places ? _("No. Suppose {cell} is {digit}.")
                                               : _("No. Suppose {cell} is not {digit}."));
    tell_consequences(&grader->teller, &trail);
    return true;
}

static void tell_false(Grader *grader)
{
    Teller *teller = &grader->teller;
    Answer answer = grader->answer;
    int cell = candidate_cell(answer.candidate);
    int digit = candidate_digit(answer.candidate);
    if (!position_has(teller->position, cell, digit)) {
        say(teller, show_blocker(teller, teller->position, answer.candidate)
                        ? _("No. {house} already has its {digit}, in {blocker}.")
                        : _("No. An earlier step ruled {digit} out of {cell}."));
    } else if (!tell_refutation(grader)) {
        Answer opposite = {answer.candidate, !answer.places};
        const Step *step = grader->is_slip ? NULL : find_simple_instance(grader, opposite);
        if (step) {
            retell_with_preview(
                teller, step, _("No: this step shows the opposite. The technique is {technique}."));
            return;
        }
        say(teller, answer.places ? _("No. In the solution {cell} is not {digit}, though no short "
                                      "argument shows it yet.")
                                  : _("No. In the solution {cell} is {digit}, so no sound step can "
                                      "remove that candidate."));
    }
    show_candidate(teller, answer.candidate, ROLE_MISTAKE);
    show_legend(teller, ROLE_MISTAKE, _("your answer"));
}

static Feedback grade(Grader *grader, TechniqueSet accepted)
{
    Teller *teller = &grader->teller;
    Answer answer = grader->answer;
    int cell = candidate_cell(answer.candidate);
    int digit = candidate_digit(answer.candidate);
    name_candidate(teller, answer.candidate, ROLE_PLAIN);
    if (teller->position->values[cell] != NO_DIGIT) {
        say(teller, _("{cell} is filled already. Choose an open cell."));
        return (Feedback){.verdict = VERDICT_VOID};
    }
    if (!answer.places && !position_has(teller->position, cell, digit)) {
        say(teller, _("{cell} has no {digit} to remove."));
        return (Feedback){.verdict = VERDICT_VOID};
    }
    // Whoever picks out a single has seen it, and only forgotten to switch to placing.
    if (!answer.places && forcing_truth(teller->position, answer.candidate) != NO_TRUTH) {
        say(teller, _("That would remove {digit} from {cell}. If you mean to place it there, press "
                      "Space first."));
        return (Feedback){.verdict = VERDICT_VOID};
    }
    g_autofree char *claim =
        phrase(teller, answer.places ? _("{cell} is {digit}.") : _("{cell} is not {digit}."));
    name_text(teller, "claim", claim, ROLE_PLAIN);

    Slip slip = answer.places ? (Slip){0} : find_slip(grader->exercise, accepted, answer.candidate);
    grader->is_slip = slip.kind != SLIP_NONE;
    Feedback feedback = {.verdict = VERDICT_FALSE};
    if ((grader->exercise->diagnosis.found[0].values[cell] == digit) == answer.places)
        feedback = grade_true(grader, accepted);
    else
        tell_false(grader);
    if (feedback.verdict == VERDICT_FALSE || feedback.verdict == VERDICT_UNSHOWN)
        tell_slip(teller, slip);
    return feedback;
}

Feedback grade_answer(const Exercise *exercise, TechniqueSet accepted, Answer answer,
                      const Notation *notation, const atomic_bool *cancel)
{
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(StepList) steps = step_list_new();
    Grader grader = {.exercise = exercise,
                     .answer = answer,
                     .solver = solver,
                     .query = {.unique = unique_definition(&exercise->diagnosis),
                               .cancel = cancel,
                               .is_for_reading = true},
                     .steps = steps,
                     .teller = teller_begin("", &exercise->position, notation)};
    begin_beat(&grader.teller);
    Feedback feedback = grade(&grader, accepted);
    feedback.explanation = grader.teller.explanation;
    if (feedback.verdict == VERDICT_RIGHT)
        feedback.explanation->after = grader.after;
    return feedback;
}

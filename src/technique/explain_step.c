#include "technique/explain_step.h"

#include "step/opening.h"
#include "technique/technique.h"
#include "words/eureka.h"
#include "words/extra_houses.h"

static void tell_opening(Teller *teller, Opening opening)
{
    name_candidate(teller, opening.candidate, ROLE_REASON);
    show_candidate(teller, opening.candidate, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("now a single"));
    if (is_cell_truth(opening.truth)) {
        say(teller, _("Now {cell} can only be {digit}."));
        return;
    }
    name_house(teller, "house", truth_house(opening.truth), ROLE_PLAIN);
    say(teller, _("Now {house} has only {cell} for its {digit}."));
}

// What the step opens up, or else what it is for.
static void tell_purpose(Teller *teller, const StepSetting *setting)
{
    Opening openings[MAX_OPENINGS];
    const bool opens = step_openings(teller->step, teller->position, openings) > 0;
    if (!opens && !setting->user && !setting->leaves_only_singles)
        return;
    begin_result(teller);
    const int start = bookmark(teller);
    if (opens) {
        tell_opening(teller, openings[0]);
    } else if (setting->user && !teller->step->placement_count) {
        name_number(teller, "number", setting->user_number);
        name_text(teller, "technique", _(techniques[setting->user->technique]->name.title),
                  ROLE_PLAIN);
        say(teller, _("This is needed for step {number} ({technique})."));
    }
    if (setting->leaves_only_singles)
        say(teller, _("The rest is singles."));
    withdraw_since(teller, start);
}

// Whether the filled cells account for every way that the truth has lost.
static bool is_plain_on_paper(const Position *position, Truth truth)
{
    const Geometry *geometry = position->geometry;
    FOR_EACH_BIT (option, geometry->all_digits & ~truth_options(position, truth)) {
        const Candidate lost = truth_candidate(geometry, truth, option);
        bool is_blocked = position->values[candidate_cell(lost)] != NO_DIGIT;
        FOR_EACH_HOUSE (house, geometry->houses_at[candidate_cell(lost)])
            is_blocked |= !has_bit(position->missing[house], candidate_digit(lost));
        if (!is_blocked)
            return false;
    }
    return true;
}

bool step_needs_candidates(const Step *step, const Position *before)
{
    return !techniques[step->technique]->works_on_paper ||
           !is_plain_on_paper(before, step->truths[0]);
}

Explanation *explain_step_in(const Step *step, const Position *before, const Notation *notation,
                             const StepSetting *setting)
{
    Teller teller = teller_begin(_(techniques[step->technique]->name.title), before, notation);
    Explanation *explanation = teller.explanation;
    teller.step = step;
    teller.proved_in = setting->proved_in;
    explanation->drawn_candidates = candidates_to_draw(notation, setting->draws_candidates);
    techniques[step->technique]->tell(&teller);
    tell_unusual_sightings(&teller);
    tell_hidden_windows(&teller);
    explanation->shows_notation =
        explanation->notation && techniques[step->technique]->ease.tier >= LAST_TIER - 1;
    if (!explanation->notation)
        note_truths(&teller);
    note_conclusions(&teller);
    step_apply(step, &explanation->after);
    if (!is_single(step->technique))
        tell_purpose(&teller, setting);
    return teller.explanation;
}

Explanation *explain_step(const Step *step, const Position *before, const Notation *notation)
{
    const StepSetting alone = {.draws_candidates = step_needs_candidates(step, before)};
    return explain_step_in(step, before, notation, &alone);
}

char *log_line(const Explanation *explanation)
{
    return g_strconcat(explanation->title, ": ", explanation->notation, NULL);
}

#include "tutor/practice/trail.h"

#include "technique/forcing/supposition.h"

void trail_ways(const Position *position, const Step *step, Truth truth, Ways *ways)
{
    ways->count = 0;
    if (truth == ESCAPE)
        ways_add_extras(ways, position, step);
    else
        ways_add_truth(ways, position, truth);
}

// The index of the inference that makes a candidate true, or -1.
static int find_inference(const Trail *trail, Candidate candidate)
{
    for (int i = 0; i < trail->length; i++) {
        if (trail->inferences[i].candidate == candidate)
            return i;
    }
    return -1;
}

// The index of the first inference that makes a candidate false, or -1.
static int find_rival(const Trail *trail, Candidate candidate)
{
    for (int i = 0; i < trail->length; i++) {
        Candidate other = trail->inferences[i].candidate;
        if (other != candidate && are_rivals(trail->position->geometry, other, candidate))
            return i;
    }
    return -1;
}

// Empties the log into the trail. `because` is the reason for the supposition that it may open
// with.
static void take_log(Trail *trail, Supposer *supposer, Truth because)
{
    for (const NetLine *line = supposer->log; line < supposer->log + supposer->length; line++) {
        if (line->kind == NET_CONFLICT)
            trail->conflict = line->truth;
        else
            trail->inferences[trail->length++] =
                (Inference){line->candidate, line->kind == NET_FORCE ? line->truth : because};
    }
    supposer->length = 0;
}

// The need to escape a deadly pattern is no truth, so the Supposer knows nothing of it.
static void follow_escape(Trail *trail, Supposer *supposer, OptionsLeft *remaining)
{
    Ways extras;
    trail_ways(trail->position, trail->step, ESCAPE, &extras);
    int left = 0;
    Candidate last = 0;
    for (int i = 0; i < extras.count; i++) {
        if (find_inference(trail, extras.at[i]) >= 0)
            return;
        if (find_rival(trail, extras.at[i]) < 0) {
            last = extras.at[i];
            left++;
        }
    }
    if (left == 0)
        trail->conflict = ESCAPE;
    if (left == 1) {
        suppose(supposer, remaining, last, 0);
        take_log(trail, supposer, ESCAPE);
    }
}

void trail_follow(Trail *trail, const Position *position, const Step *step, Candidate candidate,
                  bool is_true)
{
    *trail = (Trail){.position = position, .step = step, .conflict = NO_TRUTH};
    g_autofree Supposer *supposer = g_new(Supposer, 1);
    supposer_start(supposer, position);
    supposer_follow(supposer, FOLLOW_ALL, NO_DIGIT);
    for (int truth = 0; step && truth < supposer->truth_limit; truth++) {
        if (step_find_truth(step, (Truth)truth) < 0)
            supposer->uses[truth] = 0;
    }
    OptionsLeft remaining;
    options_copy(supposer, &remaining, &supposer->start);
    if (is_true)
        suppose(supposer, &remaining, candidate, 0);
    else
        go_on_without(supposer, &remaining, candidate, candidate, 0);
    take_log(trail, supposer, NO_TRUTH);
    if (step && step->deadly_count && trail->conflict == NO_TRUTH)
        follow_escape(trail, supposer, &remaining);
}

// The inference behind one of the step's eliminations, or after those of its placements; or -1.
static int find_cause(const Trail *trail, int conclusion)
{
    const Step *step = trail->step;
    if (conclusion < step->elimination_count)
        return find_rival(trail, step->eliminations[conclusion]);
    return find_inference(trail, step->placements[conclusion - step->elimination_count]);
}

bool trail_concludes(const Trail *trail)
{
    const Step *step = trail->step;
    for (int i = 0; step && i < step->elimination_count + step->placement_count; i++) {
        if (find_cause(trail, i) < 0)
            return false;
    }
    return step != NULL;
}

// Marks the inferences before `end` that took ways from the truth.
static void need_rivals(const Trail *trail, Truth truth, int end, bool needed[MAX_CELLS])
{
    Ways ways;
    trail_ways(trail->position, trail->step, truth, &ways);
    for (int i = 0; i < ways.count; i++) {
        int rival = find_rival(trail, ways.at[i]);
        if (rival >= 0 && rival < end)
            needed[rival] = true;
    }
}

void trail_trim(Trail *trail)
{
    bool needed[MAX_CELLS] = {false};
    if (trail_concludes(trail)) {
        const Step *step = trail->step;
        trail->conflict = NO_TRUTH;
        for (int i = 0; i < step->elimination_count + step->placement_count; i++)
            needed[MAX(find_cause(trail, i), 0)] = true;
    } else if (trail->conflict != NO_TRUTH) {
        need_rivals(trail, trail->conflict, trail->length, needed);
    }
    for (int i = trail->length - 1; i >= 0; i--) {
        if (needed[i] && trail->inferences[i].because != NO_TRUTH)
            need_rivals(trail, trail->inferences[i].because, i, needed);
    }
    int kept = 0;
    for (int i = 0; i < trail->length; i++) {
        if (needed[i] || trail->inferences[i].because == NO_TRUTH)
            trail->inferences[kept++] = trail->inferences[i];
    }
    trail->length = kept;
}

static void show_ways_lost(Teller *teller, const Trail *trail, Truth truth)
{
    Ways ways;
    trail_ways(trail->position, trail->step, truth, &ways);
    for (int i = 0; i < ways.count; i++)
        show_candidate(teller, ways.at[i], ROLE_FALSE);
}

void tell_inference(Teller *teller, Inference inference)
{
    name_candidate(teller, inference.candidate, ROLE_TRUE);
    if (inference.because == ESCAPE) {
        say(teller, _("Then only {digit} in {cell} can break the deadly pattern."));
    } else if (is_cell_truth(inference.because)) {
        say(teller, _("Then {cell} can only be {digit}."));
    } else {
        name_house(teller, "house", truth_house(inference.because), ROLE_PLAIN);
        say(teller, _("Then {house} must have its {digit} in {cell}."));
    }
}

void tell_conflict(Teller *teller, Truth conflict, Role role)
{
    if (conflict == ESCAPE) {
        say(teller, _("That leaves no extra candidate, and so completes the deadly pattern."));
        return;
    }
    name_truth(teller, conflict, role);
    say(teller, is_cell_truth(conflict) ? _("That leaves no digit for {cell}.")
                                        : _("That leaves no place for {digit} in {house}."));
}

void tell_consequences(Teller *teller, const Trail *trail)
{
    bool shows_false = trail->conflict != NO_TRUTH;
    for (int i = 0; i < trail->length; i++) {
        Inference inference = trail->inferences[i];
        if (inference.because != NO_TRUTH) {
            tell_inference(teller, inference);
            show_ways_lost(teller, trail, inference.because);
            shows_false = true;
        }
    }
    if (trail->conflict != NO_TRUTH) {
        tell_conflict(teller, trail->conflict,
                      is_cell_truth(trail->conflict) ? ROLE_FALSE : ROLE_PLAIN);
        show_ways_lost(teller, trail, trail->conflict);
    }
    for (int i = 0; i < trail->length; i++)
        show_candidate(teller, trail->inferences[i].candidate, ROLE_TRUE);
    if (trail->length)
        show_legend(teller, ROLE_TRUE, _("true in this case"));
    if (shows_false)
        show_legend(teller, ROLE_FALSE, _("false in this case"));
}

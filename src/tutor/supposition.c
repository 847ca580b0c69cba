#include "tutor/supposition.h"

void supposition_start(Supposition *supposition, const Position *position, const Step *step)
{
    *supposition = (Supposition){
        .position = position, .step = step, .denied = NO_CANDIDATE, .conflict = NO_CONFLICT};
}

void suppose(Supposition *supposition, Candidate candidate)
{
    supposition->trail[supposition->length++] = (Inference){candidate, SUPPOSED};
}

int supposition_truths(const Supposition *supposition, Truth truths[TRUTH_LIMIT])
{
    const Position *position = supposition->position;
    const Step *step = supposition->step;
    int count = 0;
    if (step) {
        for (; count < step->truth_count; count++)
            truths[count] = step->truths[count];
        if (step->deadly_count)
            truths[count++] = ESCAPE;
        return count;
    }
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        if (position->values[cell] == NO_DIGIT)
            truths[count++] = cell_truth(cell);
    }
    for (int house = 0; house < position->geometry->house_count; house++) {
        FOR_EACH_BIT (digit, position->missing[house])
            truths[count++] = house_truth(house, digit);
    }
    return count;
}

// Before anything was supposed.
static int original_ways(const Supposition *supposition, Truth truth, Candidate ways[MAX_WAYS])
{
    const Position *position = supposition->position;
    int count = 0;
    if (truth != ESCAPE) {
        FOR_EACH_BIT (option, truth_options(position, truth))
            ways[count++] = truth_candidate(position->geometry, truth, option);
        return count;
    }
    for (int i = 0; i < supposition->step->deadly_count; i++) {
        DeadlyCell corner = supposition->step->deadly[i];
        FOR_EACH_BIT (digit, position->candidates[corner.cell] & ~corner.digits) {
            if (count < MAX_WAYS)
                ways[count++] = candidate_of(corner.cell, digit);
        }
    }
    return count;
}

// The index of the inference that makes a candidate true, or -1.
static int find_inference(const Supposition *supposition, Candidate candidate)
{
    for (int i = 0; i < supposition->length; i++) {
        if (supposition->trail[i].candidate == candidate)
            return i;
    }
    return -1;
}

// The index of the first inference that makes a candidate false, or -1.
static int find_rival(const Supposition *supposition, Candidate candidate)
{
    for (int i = 0; i < supposition->length; i++) {
        Candidate other = supposition->trail[i].candidate;
        if (other != candidate && are_rivals(supposition->position->geometry, other, candidate))
            return i;
    }
    return -1;
}

int supposition_ways(const Supposition *supposition, Truth truth, Candidate ways[MAX_WAYS])
{
    int original = original_ways(supposition, truth, ways);
    int count = 0;
    for (int i = 0; i < original; i++) {
        if (find_inference(supposition, ways[i]) >= 0)
            return IS_MET;
        if (ways[i] != supposition->denied && find_rival(supposition, ways[i]) < 0)
            ways[count++] = ways[i];
    }
    return count;
}

// One round adds only what the earlier rounds force, which keeps the arguments short.
static bool follow_once(Supposition *supposition, const Truth *truths, int count)
{
    const Supposition before = *supposition;
    for (int i = 0; i < count; i++) {
        Candidate ways[MAX_WAYS];
        int left = supposition_ways(&before, truths[i], ways);
        if (left == 1)
            left = supposition_ways(supposition, truths[i], ways);
        if (left == 0) {
            supposition->conflict = truths[i];
            return false;
        }
        if (left == 1)
            supposition->trail[supposition->length++] = (Inference){ways[0], truths[i]};
    }
    return supposition->length > before.length;
}

void supposition_follow(Supposition *supposition)
{
    Truth truths[TRUTH_LIMIT];
    int count = supposition_truths(supposition, truths);
    bool goes_on = true;
    while (goes_on)
        goes_on = follow_once(supposition, truths, count);
}

// The inference behind one of the step's eliminations, or after those of its placements; or -1.
static int find_cause(const Supposition *supposition, int conclusion)
{
    const Step *step = supposition->step;
    if (conclusion < step->elimination_count)
        return find_rival(supposition, step->eliminations[conclusion]);
    return find_inference(supposition, step->placements[conclusion - step->elimination_count]);
}

bool supposition_concludes(const Supposition *supposition)
{
    const Step *step = supposition->step;
    for (int i = 0; step && i < step->elimination_count + step->placement_count; i++) {
        if (find_cause(supposition, i) < 0)
            return false;
    }
    return step != NULL;
}

static void need_rivals(const Supposition *supposition, Truth truth, bool needed[MAX_CELLS])
{
    Candidate ways[MAX_WAYS];
    int count = original_ways(supposition, truth, ways);
    for (int i = 0; i < count; i++) {
        int rival = ways[i] == supposition->denied ? -1 : find_rival(supposition, ways[i]);
        if (rival >= 0)
            needed[rival] = true;
    }
}

void supposition_trim(Supposition *supposition)
{
    bool needed[MAX_CELLS] = {false};
    if (supposition_concludes(supposition)) {
        const Step *step = supposition->step;
        supposition->conflict = NO_CONFLICT;
        for (int i = 0; i < step->elimination_count + step->placement_count; i++)
            needed[MAX(find_cause(supposition, i), 0)] = true;
    } else if (supposition->conflict != NO_CONFLICT) {
        need_rivals(supposition, supposition->conflict, needed);
    }
    for (int i = supposition->length - 1; i >= 0; i--) {
        if (needed[i] && supposition->trail[i].because != SUPPOSED)
            need_rivals(supposition, supposition->trail[i].because, needed);
    }
    int kept = 0;
    for (int i = 0; i < supposition->length; i++) {
        if (needed[i] || supposition->trail[i].because == SUPPOSED)
            supposition->trail[kept++] = supposition->trail[i];
    }
    supposition->length = kept;
}

static void show_ways_lost(Teller *teller, const Supposition *supposition, Truth truth)
{
    Candidate ways[MAX_WAYS];
    int count = original_ways(supposition, truth, ways);
    for (int i = 0; i < count; i++)
        show_candidate(teller, ways[i], ROLE_FALSE);
}

static void tell_inference(Teller *teller, Inference inference)
{
    name_cell(teller, "cell", candidate_cell(inference.candidate), ROLE_TRUE);
    name_digit(teller, "digit", candidate_digit(inference.candidate));
    if (inference.because == ESCAPE) {
        say(teller, _("Then only {digit} in {cell} can break the deadly pattern."));
    } else if (is_cell_truth(inference.because)) {
        say(teller, _("Then {cell} can only be {digit}."));
    } else {
        name_house(teller, "house", truth_house(inference.because), ROLE_PLAIN);
        say(teller, _("Then {house} must have its {digit} in {cell}."));
    }
}

static void tell_conflict(Teller *teller, Truth conflict)
{
    if (conflict == ESCAPE) {
        say(teller, _("That completes the deadly pattern."));
    } else if (is_cell_truth(conflict)) {
        name_cell(teller, "cell", truth_cell(conflict), ROLE_FALSE);
        say(teller, _("That leaves no digit for {cell}."));
    } else {
        name_house(teller, "house", truth_house(conflict), ROLE_PLAIN);
        name_digit(teller, "digit", truth_digit(conflict));
        say(teller, _("That leaves no place for {digit} in {house}."));
    }
}

void tell_consequences(Teller *teller, const Supposition *supposition)
{
    bool shows_false = supposition->conflict != NO_CONFLICT;
    for (int i = 0; i < supposition->length; i++) {
        Inference inference = supposition->trail[i];
        if (inference.because != SUPPOSED) {
            tell_inference(teller, inference);
            show_ways_lost(teller, supposition, inference.because);
            shows_false = true;
        }
    }
    if (supposition->conflict != NO_CONFLICT) {
        tell_conflict(teller, supposition->conflict);
        show_ways_lost(teller, supposition, supposition->conflict);
    }
    for (int i = 0; i < supposition->length; i++)
        show_candidate(teller, supposition->trail[i].candidate, ROLE_TRUE);
    if (supposition->length)
        show_legend(teller, ROLE_TRUE, _("true in this case"));
    if (shows_false)
        show_legend(teller, ROLE_FALSE, _("false in this case"));
}

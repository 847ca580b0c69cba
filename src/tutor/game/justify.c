#include "tutor/game/justify.h"

enum {
    MENTAL_TIER = 3,
    // While something easier is to be had, a harder step would more likely excuse a guess than
    // explain a move.
    PLAUSIBLE_TIER = 4,
};

static StepQuery query_for(const ReasonSearch *search, TechniqueSet wanted)
{
    return (StepQuery){techniques_and(wanted, default_techniques()), search->unique,
                       .cancel = search->cancel, .is_for_reading = true};
}

const Step *easiest_for_a_person(const ReasonSearch *search, const Position *position)
{
    for (int tier = 1; tier <= LAST_TIER; tier++) {
        const StepQuery query = query_for(search, techniques_up_to_tier(tier));
        const Step *step = solver_easiest(search->solver, position, &query);
        if (step)
            return step_list_add(search->kept, step);
    }
    return NULL;
}

static bool is_plain(const Position *position, MoveClaim claim)
{
    int cell = candidate_cell(claim.candidate);
    int digit = candidate_digit(claim.candidate);
    if (!claim.is_placement)
        return !position_has(position, cell, digit);
    return position->values[cell] == digit || forcing_truth(position, claim.candidate) != NO_TRUTH;
}

// A single justifies only its own placement, and the removals that come with it.
static bool settles(const Step *step, const Position *position, MoveClaim claim)
{
    if (is_single(step->technique) && claim.is_placement)
        return step->placements[0] == claim.candidate;
    Position after = *position;
    step_apply(step, &after);
    return is_plain(&after, claim);
}

// If `in_mind` is not NULL, the steps also add up there.
static const Step *try_technique(const ReasonSearch *search, const Position *position,
                                 TechniqueId technique, MoveClaim claim, Position *in_mind)
{
    g_autoptr(StepList) steps = step_list_new();
    const StepQuery query = query_for(search, techniques_of(technique));
    if (techniques[technique]->ease.tier < LAST_TIER) {
        solver_list(search->solver, position, &query, steps);
    } else {
        // Listing every net takes too long.
        const Step *easiest = solver_easiest(search->solver, position, &query);
        if (easiest)
            step_list_add(steps, easiest);
    }
    for (int i = 0; i < step_list_length(steps); i++) {
        if (settles(step_list_at(steps, i), position, claim))
            return step_list_add(search->kept, step_list_at(steps, i));
    }
    for (int i = 0; in_mind && i < step_list_length(steps); i++) {
        step_apply(step_list_at(steps, i), in_mind);
        if (is_plain(in_mind, claim))
            return step_list_add(search->kept, step_list_at(steps, i));
    }
    return NULL;
}

const Step *find_reason_by(const ReasonSearch *search, const Position *position,
                           TechniqueId technique, MoveClaim claim)
{
    return try_technique(search, position, technique, claim, NULL);
}

static int tier_of_easiest(const ReasonSearch *search, const Position *position)
{
    const Step *easiest = easiest_for_a_person(search, position);
    return easiest ? techniques[easiest->technique]->ease.tier : LAST_TIER;
}

const Step *find_reason_for(const ReasonSearch *search, Position *position, MoveClaim claim)
{
    Position in_mind = *position;
    int last_tier = 0;
    FOR_EACH_IN_ORDER (technique, default_techniques(), BY_EASE) {
        int tier = techniques[technique]->ease.tier;
        if (tier > PLAUSIBLE_TIER && !last_tier)
            last_tier = tier_of_easiest(search, &in_mind);
        if (tier > MAX(PLAUSIBLE_TIER, last_tier))
            break;
        const Step *step = try_technique(search, position, technique, claim, NULL);
        if (step)
            return step;
        const Position thought = in_mind;
        if (tier > 1)
            step = try_technique(search, &thought, technique, claim,
                                 tier <= MENTAL_TIER ? &in_mind : NULL);
        if (step) {
            *position = thought;
            return step;
        }
    }
    return NULL;
}

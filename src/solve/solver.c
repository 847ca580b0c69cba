#include "solve/solver.h"

#include "step/opening.h"

#include <string.h>

typedef struct {
    const Technique *technique;
    TechniqueId id;
    bool has_no_easier;
} Turn;

// The finders that one stage of a search runs, by rating.
typedef struct {
    int count;
    Turn turns[TECHNIQUE_COUNT];
} Stage;

// A solve asks the same of every position, so this is worked out only when the question changes.
typedef struct {
    TechniqueSet wanted;
    unsigned variants;
    bool is_unique;
    Stage usual, last_resort;
} Agenda;

struct Solver {
    TechniqueSet rated;
    Agenda agenda;
    Scratch scratch;
    bool has_best;
    int best_yield; // -1 until a tie calls for it
    Step best;
    NetLine best_lines[MAX_NET_LINES];
};

// Some techniques span many ratings. A search under each of these ceilings in turn keeps their
// grouped or long steps from being sought when a plain step of a later technique exists.
static const int ceilings[] = {42, 77, G_MAXINT};

Solver *solver_new(void)
{
    Solver *solver = g_new0(Solver, 1);
    solver->rated = rated_techniques();
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver)
        scratch_free(&solver->scratch);
    g_free(solver);
}

static int yield_of(const Step *step, const Position *position)
{
    Opening openings[MAX_OPENINGS];
    int settled = step->placement_count + step_openings(step, position, openings);
    return settled * MAX_ELIMINATIONS + step->elimination_count;
}

static int compare_effort(const Step *a, const Step *b)
{
    if (step_difficulty(a) != step_difficulty(b))
        return step_difficulty(a) - step_difficulty(b);
    return a->rating != b->rating ? a->rating - b->rating : a->truth_count - b->truth_count;
}

static bool beats_best(Solver *solver, const Step *step, const Position *position)
{
    int effort = solver->has_best ? compare_effort(step, &solver->best) : -1;
    if (effort != 0) {
        if (effort < 0)
            solver->best_yield = -1;
        return effort < 0;
    }
    if (solver->best_yield < 0)
        solver->best_yield = yield_of(&solver->best, position);
    int yield = yield_of(step, position);
    if (yield <= solver->best_yield)
        return false;
    solver->best_yield = yield;
    return true;
}

static bool keep_best(Search *search, const Step *step)
{
    Solver *solver = search->sink_data;
    if (step_difficulty(step) > search->ceiling || !beats_best(solver, step, search->position))
        return true;
    step_copy(&solver->best, step);
    if (step_is_net(step)) {
        const Net *net = &step->pattern.net;
        solver->best.pattern.net.lines =
            memcpy(solver->best_lines, net->lines, sizeof(NetLine) * net->length);
    }
    solver->has_best = true;
    search->ceiling = step_difficulty(step);
    // Singles come easiest first, and one is as good as the next.
    return step->pattern.kind != PATTERN_SINGLE;
}

static Search begin_search(Solver *solver, const Position *position, const StepQuery *query)
{
    solver->scratch.current = 0;
    return (Search){.position = position,
                    .unique = query->unique,
                    .ceiling = query->ceiling ? query->ceiling : NO_CEILING,
                    .scratch = &solver->scratch,
                    .is_for_reading = query->is_for_reading,
                    .most_truths = query->most_truths ? query->most_truths : MAX_TRUTHS,
                    .cancel = query->cancel};
}

static bool can_run(const Search *search, TechniqueId technique)
{
    return technique_suits(technique, search->position->geometry) &&
           (search->unique || !family_of(technique)->assumes_one_solution);
}

static void plan_stage(Stage *stage, const Search *search, TechniqueSet wanted, bool is_last_resort)
{
    const TechniqueId *order = techniques_in_order(BY_RATING);
    bool has_no_easier = true;
    stage->count = 0;
    for (int place = 0; place < TECHNIQUE_COUNT; place++) {
        const TechniqueId id = order[place];
        if (!has_technique(wanted, id) || family_of(id)->is_last_resort != is_last_resort)
            has_no_easier &= techniques[id]->variants || techniques[id]->is_unrated;
        else if (can_run(search, id))
            stage->turns[stage->count++] = (Turn){techniques[id], id, has_no_easier};
    }
}

static const Agenda *agenda_for(Solver *solver, const Search *search, TechniqueSet wanted)
{
    Agenda *agenda = &solver->agenda;
    const unsigned variants = search->position->geometry->rules.variants;
    const bool is_unique = search->unique != NULL;
    if (!techniques_equal(agenda->wanted, wanted) || agenda->variants != variants ||
        agenda->is_unique != is_unique) {
        agenda->wanted = wanted;
        agenda->variants = variants;
        agenda->is_unique = is_unique;
        plan_stage(&agenda->usual, search, wanted, false);
        plan_stage(&agenda->last_resort, search, wanted, true);
    }
    return agenda;
}

// Runs the finders that may have a step rated above `floor` and within the ceiling.
static inline void search_stage(const Stage *stage, Search *search, int floor)
{
    for (const Turn *turn = stage->turns; turn < stage->turns + stage->count; turn++) {
        if (turn->technique->rating > search->ceiling || is_cancelled(search))
            return;
        search->has_no_easier = turn->has_no_easier;
        if (turn->technique->top_rating > floor)
            turn->technique->find(search, turn->id);
    }
}

const Step *solver_easiest(Solver *solver, const Position *position, const StepQuery *query)
{
    Search search = begin_search(solver, position, query);
    search.sink = keep_best;
    search.sink_data = solver;
    solver->has_best = false;
    TechniqueSet wanted = techniques_and(query->techniques, solver->rated);
    if (query->is_for_reading || !techniques_any(wanted))
        wanted = query->techniques;
    const Agenda *agenda = agenda_for(solver, &search, wanted);
    const int limit = search.ceiling;
    for (int pass = 0, floor = 0; !solver->has_best && floor < limit; floor = ceilings[pass++]) {
        search.ceiling = MIN(ceilings[pass], limit);
        search_stage(&agenda->usual, &search, floor);
    }
    if (!solver->has_best)
        search_stage(&agenda->last_resort, &search, 0);
    return solver->has_best && !is_cancelled(&search) ? &solver->best : NULL;
}

typedef struct {
    StepList *steps;
    int first; // of the technique now being listed
} Listing;

static bool is_same_deduction(const Step *a, const Step *b)
{
    if (!step_same_conclusions(a, b) || a->truth_count != b->truth_count ||
        a->deadly_count != b->deadly_count)
        return false;
    for (int i = 0; i < a->deadly_count; i++) {
        if (a->deadly[i].cell != b->deadly[i].cell)
            return false;
    }
    for (int i = 0; i < a->truth_count; i++) {
        if (step_find_truth(b, a->truths[i]) < 0)
            return false;
    }
    return true;
}

static bool keep_all(Search *search, const Step *step)
{
    const Listing *listing = search->sink_data;
    if (step_difficulty(step) > search->ceiling || step->truth_count > search->most_truths)
        return true;
    int at = step_list_length(listing->steps);
    for (int i = listing->first; i < at; i++) {
        if (is_same_deduction(step, step_list_at(listing->steps, i)))
            return true;
    }
    Step *kept = step_list_add(listing->steps, step);
    for (; at > listing->first && compare_effort(kept, step_list_at(listing->steps, at - 1)) < 0;
         at--)
        listing->steps->pdata[at] = listing->steps->pdata[at - 1];
    listing->steps->pdata[at] = kept;
    return !is_cancelled(search);
}

void solver_list(Solver *solver, const Position *position, const StepQuery *query, StepList *steps)
{
    Listing listing = {.steps = steps};
    Search search = begin_search(solver, position, query);
    search.wants_all = true;
    search.sink = keep_all;
    search.sink_data = &listing;
    FOR_EACH_TECHNIQUE (technique, query->techniques) {
        listing.first = step_list_length(steps);
        if (techniques[technique]->rating <= search.ceiling && can_run(&search, technique) &&
            !is_cancelled(&search))
            techniques[technique]->find(&search, technique);
    }
}

Refuter *solver_refuter(Solver *solver, const Position *position)
{
    Refuter *refuter = search_refuter(&(Search){.scratch = &solver->scratch});
    refuter_start(refuter, position, NULL);
    return refuter;
}

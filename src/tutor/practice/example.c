#include "tutor/practice/example.h"

#include "solve/genuine.h"
#include "step/verify.h"

Example *example_of_step(const Exercise *exercise, const Step *step)
{
    Example *example = g_new(Example, 1);
    example->exercise = *exercise;
    example->keeper = step_list_new();
    example->step = step_list_add(example->keeper, step);
    return example;
}

static bool is_fit(Solver *solver, const Step *step, const Exercise *exercise)
{
    const Definition *unique = unique_definition(&exercise->diagnosis);
    return step_is_genuine(solver, step, &exercise->position, unique) &&
           verify_step(step, &exercise->position, unique);
}

Example *example_new(const Exercise *exercise)
{
    g_autoptr(Solver) solver = solver_new();
    StepQuery query = {.techniques = techniques_of(exercise->technique),
                       .unique = unique_definition(&exercise->diagnosis)};
    const Step *easiest = solver_easiest(solver, &exercise->position, &query);
    if (!easiest)
        return NULL;
    if (is_fit(solver, easiest, exercise))
        return example_of_step(exercise, easiest);
    g_autoptr(StepList) steps = step_list_new();
    solver_list(solver, &exercise->position, &query, steps);
    for (int i = 0; i < step_list_length(steps); i++) {
        if (is_fit(solver, step_list_at(steps, i), exercise))
            return example_of_step(exercise, step_list_at(steps, i));
    }
    return NULL;
}

void example_free(Example *example)
{
    if (example)
        step_list_free(example->keeper);
    g_free(example);
}

int example_form(const Example *example)
{
    return step_form(example->step, example->exercise.position.geometry);
}

bool exercise_places(const Exercise *exercise)
{
    g_autoptr(Example) example = example_new(exercise);
    return example && example_places(example);
}

bool step_is_matching(const Step *step)
{
    return step->pattern.kind == PATTERN_SUBSET ||
           (step->pattern.kind == PATTERN_FISH && !cells_any(step->pattern.fish.fins));
}

bool ways_have(const Ways *ways, Candidate candidate)
{
    for (int i = 0; i < ways->count; i++) {
        if (ways->at[i] == candidate)
            return true;
    }
    return false;
}

static void add_way(Ways *ways, Candidate candidate)
{
    if (!ways_have(ways, candidate))
        ways->at[ways->count++] = candidate;
}

void ways_add_truth(Ways *ways, const Position *position, Truth truth)
{
    FOR_EACH_BIT (option, truth_options(position, truth))
        add_way(ways, truth_candidate(position->geometry, truth, option));
}

void ways_add_extras(Ways *ways, const Position *position, const Step *step)
{
    for (int i = 0; i < step->deadly_count; i++) {
        DeadlyCell corner = step->deadly[i];
        FOR_EACH_BIT (digit, position->candidates[corner.cell] & ~corner.digits)
            add_way(ways, candidate_of(corner.cell, digit));
    }
}

void ways_add_pattern(Ways *ways, const Position *position, const Step *step)
{
    for (int i = 0; i < step->truth_count; i++)
        ways_add_truth(ways, position, step->truths[i]);
    ways_add_extras(ways, position, step);
}

int ways_count_rivals(const Ways *ways, const Geometry *geometry, Candidate candidate)
{
    int count = 0;
    for (int i = 0; i < ways->count; i++)
        count += are_rivals(geometry, ways->at[i], candidate);
    return count;
}

CellSet ways_cells(const Ways *ways)
{
    CellSet cells = {0};
    for (int i = 0; i < ways->count; i++)
        cells_add(&cells, candidate_cell(ways->at[i]));
    return cells;
}

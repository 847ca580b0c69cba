#include "cli/request.h"

#include "board/gettext.h"
#include "step/verify.h"

static bool reach_step(Walk *walk, int number, Entry *entry)
{
    // A detour may replace the steps that come before the first stop.
    walk_next_stop(walk, 0, NULL);
    while (walk_length(walk) < number && walk_extend(walk, NULL)) {
    }
    int length = walk_length(walk);
    return length >= number ||
           entry_refuse(entry,
                        PLURAL("there is no step %d: this solve has %d step",
                               "there is no step %d: this solve has %d steps", length),
                        number, length);
}

static Walk *walk_from_step(const Walk *walk, int index)
{
    Position position;
    Puzzle puzzle;
    walk_position(walk, index, &position);
    position_to_puzzle(&position, &puzzle);
    g_strlcpy(puzzle.title, walk->puzzle.title, sizeof puzzle.title);
    return walk_new(&puzzle, &walk->options);
}

Walk *requested_walk(const Options *options, Entry *entry)
{
    WalkOptions how = options->walk;
    if (options->mode == MODE_ALL)
        how.focus = 0;
    g_autoptr(Walk) walk = walk_new(&entry->puzzle, &how);
    if (!options->step || ending_before_steps(&walk->diagnosis) != ENDING_NOT_YET)
        return g_steal_pointer(&walk);
    if (!reach_step(walk, options->step, entry))
        return NULL;
    return options->mode == MODE_ALL ? walk_from_step(walk, options->step - 1)
                                     : g_steal_pointer(&walk);
}

StepList *requested_steps(const Options *options, Walk *walk)
{
    StepList *steps = step_list_new();
    if (walk->ending != ENDING_NOT_YET)
        return steps;
    const StepQuery query = {
        .techniques = options->walk.focus ? options->walk.focus : options->walk.allowed,
        .unique = unique_definition(&walk->diagnosis),
    };
    solver_list(walk->solver, &walk->start, &query, steps);
    for (int i = step_list_length(steps) - 1; options->walk.verify && i >= 0; i--) {
        if (!verify_step(step_list_at(steps, i), &walk->start, query.unique)) {
            g_ptr_array_remove_index(steps, i);
            walk->ending = ENDING_UNPROVED;
        }
    }
    if (walk->ending == ENDING_NOT_YET && walk->diagnosis.solutions == SOLUTIONS_SEVERAL)
        walk->ending = ENDING_SEVERAL;
    return steps;
}

#include "tutor/example.h"

#include "solve/solver.h"
#include "step/opening.h"
#include "step/verify.h"

#include <stdlib.h>

enum {
    MAX_SHELF = 64,
    // Each entry that is weighed costs a search, which is slow from about this rating.
    COSTLY_RATING = 70,
    MAX_COSTLY_WEIGHED = 6
};

Example *example_new(const Exercise *exercise)
{
    g_autoptr(Solver) solver = solver_new();
    StepQuery query = {.techniques = technique_bit(exercise->technique),
                       .unique = unique_definition(&exercise->diagnosis)};
    const Step *step = solver_easiest(solver, &exercise->position, &query);
    if (!step || !verify_step(step, &exercise->position, query.unique))
        return NULL;
    Example *example = g_new(Example, 1);
    example->exercise = *exercise;
    example->keeper = step_list_new();
    example->step = step_list_add(example->keeper, step);
    return example;
}

void example_free(Example *example)
{
    if (example)
        step_list_free(example->keeper);
    g_free(example);
}

static Example *example_at(const Shelf *shelf, int index)
{
    Exercise exercise;
    return exercise_at(shelf->technique, shelf->size, index, &exercise) ? example_new(&exercise)
                                                                        : NULL;
}

static Example *take_undealt(Shelf *shelf, Suitability *suitability, int wish)
{
    int count = MIN(exercise_count(shelf->technique, shelf->size), MAX_SHELF);
    int limit = techniques[shelf->technique].rating < COSTLY_RATING ? count : MAX_COSTLY_WEIGHED;
    Example *best = NULL;
    int best_score = 0;
    uint64_t best_entry = 0;
    for (int i = 0, weighed = 0; i < count && weighed < limit && (!best || best_score); i++) {
        uint64_t entry = (uint64_t)1 << i;
        Example *example = shelf->dealt & entry ? NULL : example_at(shelf, i);
        int score = example && suitability ? suitability(example, wish) : 0;
        weighed += example && score != UNSUITED;
        if (!example || score == UNSUITED || (best && score >= best_score)) {
            example_free(example);
            continue;
        }
        example_free(best);
        best = example;
        best_score = score;
        best_entry = entry;
    }
    shelf->dealt |= best_entry;
    return best;
}

Example *shelf_take(Shelf *shelf, Suitability *suitability, int wish)
{
    Example *example = take_undealt(shelf, suitability, wish);
    Shelf refilled = {shelf->technique, shelf->size, 0};
    return example ? example : take_undealt(&refilled, suitability, wish);
}

int example_variant(const Example *example)
{
    const Geometry *geometry = example->exercise.position.geometry;
    const Step *step = example->step;
    switch (step->technique) {
    case HIDDEN_SINGLE:
        return house_kind(geometry, truth_house(step->truths[0])) != BLOCK;
    case POINTING:
    case CLAIMING:
        return (int)house_kind(geometry, step->pattern.intersection.line);
    case NAKED_PAIR:
    case HIDDEN_PAIR:
        return house_kind(geometry, step->pattern.subset.house) == BLOCK;
    case X_WING:
    case SWORDFISH:
        return (int)house_kind(geometry, step->pattern.fish.base[0]);
    case UNIQUE_RECTANGLE:
    case AVOIDABLE_RECTANGLE:
        return (int)step->pattern.uniqueness.escape;
    case SIMPLE_COLORING:
    case MULTI_COLORING:
    case MEDUSA_3D:
        return (int)step->pattern.coloring.kind;
    case AIC:
        return step->pattern.chain.is_loop;
    default:
        return 0;
    }
}

static bool has_variant(const Example *example, int wish)
{
    return has_bit((unsigned)wish, example_variant(example));
}

int is_rewarding(const Example *example, int wish)
{
    if (!has_variant(example, wish))
        return UNSUITED;
    Opening openings[MAX_OPENINGS];
    return !example->step->placement_count && !step_is_net(example->step) &&
           !step_openings(example->step, &example->exercise.position, openings);
}

int is_plain(const Example *example, int wish)
{
    const Step *step = example->step;
    if (!has_variant(example, wish))
        return UNSUITED;
    // Nets take long to find, and their banks start with the shortest.
    if (step_is_net(step))
        return 0;
    int ways = 0;
    for (int i = 0; i < step->truth_count; i++)
        ways += count_bits(truth_options(&example->exercise.position, step->truths[i]));
    return 1 + 8 * example_variant(example) + 2 * ways + abs(step->elimination_count - 2);
}

// Every technique on grids with other houses. Uniqueness is the likeliest to go wrong there.
#include "generate/generate.h"
#include "support/support.h"

enum {
    POSITIONS_LISTED = 2
};

static const struct {
    int box_rows, box_columns;
    unsigned variants;
    int puzzles;
} grids[] = {
    {2, 3, VARIANT_DIAGONAL, 12}, {3, 3, VARIANT_DIAGONAL, 6},
    {3, 3, VARIANT_WINDOKU, 6},   {2, 3, VARIANT_JIGSAW, 30},
    {3, 3, VARIANT_JIGSAW, 6},    {2, 4, VARIANT_JIGSAW | VARIANT_DIAGONAL, 4},
};

// A jigsaw gets a random map of its own.
static Puzzle variant_puzzle(int grid, int index)
{
    Rules rules = {grids[grid].box_rows * grids[grid].box_columns,
                   grids[grid].box_rows,
                   grids[grid].box_columns,
                   grids[grid].variants,
                   {0}};
    for (int cell = 0; cell < rules.size * rules.size; cell++)
        rules.regions[cell] = (uint8_t)(cell / rules.size);
    const Request request = {.geometry = geometry_for_rules(&rules),
                             .draws_regions = rules.variants & VARIANT_JIGSAW,
                             .allowed = default_techniques(),
                             .max_rating = NO_CEILING};
    g_autoptr(Solver) solver = solver_new();
    Puzzle puzzle;
    ck_assert(generate_puzzle(solver, &request, 16, (uint64_t)index, (Watch){0}, &puzzle));
    return puzzle;
}

// Swapping the digits must leave every house as it was.
static void assert_deadly_in_every_house(const Step *step, const Geometry *geometry)
{
    HouseSet odd = 0;
    for (int i = 0; i < step->deadly_count && step->technique != BUG; i++)
        odd ^= geometry->houses_at[step->deadly[i].cell];
    ck_assert_uint_eq(odd, 0);
}

// Returns how many there are.
static int assert_all_sound(const Walk *walk, const Position *position, TechniqueSet among)
{
    g_autoptr(StepList) steps = step_list_new();
    solver_list(walk->solver, position,
                &(StepQuery){.techniques = among, .unique = unique_definition(&walk->diagnosis)},
                steps);
    for (int i = 0; i < step_list_length(steps); i++) {
        assert_sound(step_list_at(steps, i), position, &walk->diagnosis);
        assert_deadly_in_every_house(step_list_at(steps, i), position->geometry);
    }
    return step_list_length(steps);
}

START_TEST(no_step_is_false_on_a_variant)
{
    TechniqueSet quick = all_techniques();
    techniques_remove(&quick, NESTED_NET);
    int rectangles = 0, own = 0;
    for (int n = 0; n < grids[_i].puzzles; n++) {
        const Puzzle puzzle = variant_puzzle(_i, n);
        g_autoptr(Walk) walk = walk_new(&puzzle, &(WalkOptions){.allowed = default_techniques()});
        walk_finish(walk, NULL);
        ck_assert_int_eq(walk->ending, ENDING_SOLVED);
        Position position = walk->start;
        for (int i = 0, listed = 0; i < walk_length(walk); i++) {
            const Step *step = walk_step(walk, i);
            assert_sound(step, &position, &walk->diagnosis);
            rectangles += assert_all_sound(walk, &position, family_techniques(FAMILY_UNIQUENESS));
            own += i % 8 ? 0
                         : assert_all_sound(walk, &position, techniques_of(COMMON_PEER, LEFTOVERS));
            if ((i == walk_length(walk) / 3 || !is_single(step->technique)) &&
                listed++ < POSITIONS_LISTED)
                assert_all_sound(walk, &position, quick);
            step_apply(step, &position);
        }
    }
    ck_assert_int_gt(own, 0);
    ck_assert(grids[_i].variants != VARIANT_JIGSAW || rectangles > 0);
}
END_TEST

// Each technique gets a solver of its own, which has nothing to remember. Returns the least
// difficulty of their steps.
static int assert_listed_as_if_afresh(Solver *seasoned, const Position *position,
                                      TechniqueSet among)
{
    g_autoptr(StepList) steps = step_list_new();
    g_autoptr(StepList) expected = step_list_new();
    solver_list(seasoned, position, &(StepQuery){.techniques = among}, steps);
    FOR_EACH_TECHNIQUE (technique, among) {
        g_autoptr(Solver) fresh = solver_new();
        solver_list(fresh, position, &(StepQuery){.techniques = techniques_of(technique)},
                    expected);
    }
    ck_assert_int_eq(step_list_length(steps), step_list_length(expected));
    int least = NO_CEILING;
    for (int i = 0; i < step_list_length(steps); i++) {
        ck_assert(step_same_conclusions(step_list_at(steps, i), step_list_at(expected, i)));
        least = MIN(least, step_difficulty(step_list_at(steps, i)));
    }
    return least;
}

START_TEST(what_a_solver_remembers_changes_no_step)
{
    const TechniqueSet among =
        techniques_minus(techniques_before(REMOTE_PAIR), family_techniques(FAMILY_SINGLES));
    const StepQuery patterns = {.techniques =
                                    techniques_minus(among, techniques_before(SKYSCRAPER))};
    g_autoptr(Solver) seasoned = solver_new();
    for (int n = 0; n < MIN(grids[_i].puzzles, 4); n++) {
        const Puzzle puzzle = variant_puzzle(_i, n);
        Position position;
        position_start(&position, &puzzle);
        for (int taken = 0; position.open_count; taken++) {
            // This search leaves grouped patterns unseen, when it finds a plain one.
            const Step *step = solver_easiest(seasoned, &position, &patterns);
            const int difficulty = step ? step_difficulty(step) : NO_CEILING;
            if (taken % 3 == 0) {
                ck_assert_int_eq(difficulty, assert_listed_as_if_afresh(seasoned, &position,
                                                                        patterns.techniques));
                assert_listed_as_if_afresh(seasoned, &position,
                                           techniques_minus(among, patterns.techniques));
            }
            step_apply(solver_easiest(seasoned, &position,
                                      &(StepQuery){.techniques = default_techniques()}),
                       &position);
        }
    }
}
END_TEST

static Position empty_position(const Geometry *geometry)
{
    Puzzle puzzle;
    Position position;
    puzzle_clear(&puzzle, geometry);
    position_start(&position, &puzzle);
    return position;
}

static void confine(Position *position, int house, int digit, int one, int other)
{
    FOR_EACH_CELL (cell, position->geometry->house_cells[house]) {
        if (cell != one && cell != other)
            position_eliminate(position, cell, digit);
    }
}

// The words of the technique's first step, or NULL.
static char *first_words(const Position *position, TechniqueId technique)
{
    g_autoptr(Solver) solver = solver_new();
    const Step *step =
        solver_easiest(solver, position, &(StepQuery){.techniques = techniques_of(technique)});
    if (!step)
        return NULL;
    const Notation notation = default_notation();
    g_autoptr(Explanation) told = explain_step(step, position, &notation);
    g_autoptr(Prose) words = explanation_summary(told);
    return g_strdup(words->text->str);
}

START_TEST(a_common_peer_sees_each_place_by_another_house)
{
    const Geometry *geometry = geometry_for_rules(&(Rules){9, 3, 3, VARIANT_DIAGONAL, {0}});
    Position position = empty_position(geometry);
    ck_assert_ptr_null(first_words(&position, COMMON_PEER));
    confine(&position, house_id(geometry, DIAGONAL, 0), 0, 0, cell_id(geometry, 3, 3));
    g_autofree char *words = first_words(&position, COMMON_PEER);
    assert_contains(words, "r1c4 shares row 1 with r1c1. r1c4 shares column 4 with r4c4.");
    assert_contains(words, "r1c4 and r4c1 cannot be 1.");
}
END_TEST

START_TEST(a_hidden_window_says_why_it_is_a_house)
{
    const Geometry *geometry = geometry_for_rules(&(Rules){9, 3, 3, VARIANT_WINDOKU, {0}});
    Position position = empty_position(geometry);
    confine(&position, 1, 0, cell_id(geometry, 1, 0), cell_id(geometry, 1, 4));
    g_autofree char *words = first_words(&position, CLAIMING);
    assert_contains(words, "Window 5 is what rows 2, 3 and 4 have outside windows 1 and 2");
}
END_TEST

START_TEST(a_filled_leftover_is_a_place_of_its_digit)
{
    // Rows 1 and 2 have r2c1 outside regions 1 and 2, which have r3c4 outside those rows.
    const Rules rules = {4, 0, 0, VARIANT_JIGSAW, {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}};
    Position position = empty_position(geometry_for_rules(&rules));
    Position filled = position;
    position_eliminate(&position, 4, 0);
    g_autofree char *words = first_words(&position, LEFTOVERS);
    assert_contains(words, "There can be no 1 in r2c1. So remove 1 from r3c4.");
    position_place(&filled, 4, 0);
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(StepList) steps = step_list_new();
    solver_list(solver, &filled, &(StepQuery){.techniques = techniques_of(LEFTOVERS)}, steps);
    for (int i = 0; i < step_list_length(steps); i++)
        step_apply(step_list_at(steps, i), &filled);
    ck_assert_uint_eq(filled.candidates[cell_id(filled.geometry, 2, 3)], bit(0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *tests = new_suite("variants", &suite);
    tcase_add_loop_test(tests, no_step_is_false_on_a_variant, 0, G_N_ELEMENTS(grids));
    tcase_add_loop_test(tests, what_a_solver_remembers_changes_no_step, 0, G_N_ELEMENTS(grids));
    tcase_add_test(tests, a_common_peer_sees_each_place_by_another_house);
    tcase_add_test(tests, a_hidden_window_says_why_it_is_a_house);
    tcase_add_test(tests, a_filled_leftover_is_a_place_of_its_digit);
    return suite;
}

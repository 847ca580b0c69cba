// Seeded random puzzles on several block shapes, put to every technique.
#include "support/support.h"

static const struct {
    int box_rows, box_columns, puzzles;
} shapes[] = {{2, 2, 10}, {2, 3, 60}, {3, 2, 20}, {2, 4, 4}, {3, 3, 10}, {3, 4, 1}};

// Beyond this many positions of a solve, more of them only cost time.
enum {
    POSITIONS_LISTED = 3
};

static void assert_all_sound(const Walk *walk, const Position *position)
{
    g_autoptr(StepList) steps = step_list_new();
    const StepQuery query = {.techniques = ALL_TECHNIQUES,
                             .unique = unique_definition(&walk->diagnosis)};
    solver_list(walk->solver, position, &query, steps);
    for (int i = 0; i < step_list_length(steps); i++)
        assert_sound(step_list_at(steps, i), position, &walk->diagnosis);
}

START_TEST(every_step_is_sound)
{
    Random random = {2024};
    for (int n = 0; n < shapes[_i].puzzles; n++) {
        Puzzle puzzle =
            random_puzzle(geometry_for_box(shapes[_i].box_rows, shapes[_i].box_columns), &random);
        g_autoptr(Walk) walk = walk_new(&puzzle, &(WalkOptions){.allowed = default_techniques()});
        walk_finish(walk, NULL);
        Position position = walk->start;
        for (int i = 0, listed = 0; i < walk_length(walk); i++) {
            const Step *step = walk_step(walk, i);
            assert_sound(step, &position, &walk->diagnosis);
            if ((i == walk_length(walk) / 3 || !is_single(step->technique)) &&
                listed++ < POSITIONS_LISTED)
                assert_all_sound(walk, &position);
            step_apply(step, &position);
        }
        Grade grade =
            rate_puzzle(walk->solver, &puzzle, &(StepQuery){.techniques = default_techniques()});
        ck_assert_int_eq(grade.ending, walk->ending);
        ck_assert_int_eq(grade.rating, walk->grade.rating);
        ck_assert_int_eq(grade.step_count, walk_length(walk));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("properties", &suite);
    tcase_add_loop_test(cases, every_step_is_sound, 0, G_N_ELEMENTS(shapes));
    return suite;
}

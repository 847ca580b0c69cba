// Walks, their stops and their endings.
#include "support/support.h"

#define EVERY_STEP ((WalkOptions){.allowed = all_techniques(), .verify = true})

static void assert_ending(const Puzzle *puzzle, const WalkOptions *options, Ending ending,
                          const char *words)
{
    g_autoptr(Walk) walk = walk_new(puzzle, options);
    walk_finish(walk, NULL);
    ck_assert_int_eq(walk->ending, ending);
    Grade grade = rate_puzzle(walk->solver, puzzle, &(StepQuery){.techniques = options->allowed});
    ck_assert_int_eq(grade.ending, ending);
    Notation notation = default_notation();
    g_autoptr(Explanation) explanation = explain_ending(walk, &notation);
    g_autoptr(Prose) told = explanation_summary(explanation);
    prose_append(told, explanation->note);
    assert_contains(told->text->str, words);
}

START_TEST(the_figure_is_step_22)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    const WalkOptions options = {.allowed = all_techniques(),
                                 .focus = family_techniques(FAMILY_LOCKED)};
    g_autoptr(Walk) walk = walk_new(&puzzle, &options);
    ck_assert_int_eq(walk_next_stop(walk, 0, NULL), 21);
    g_autofree char *conclusions = conclusions_text(walk_step(walk, 21), puzzle.geometry);
    ck_assert_str_eq(conclusions, "r4c4-5 r6c5-5 r6c6-5");
    Notation notation = default_notation();
    g_autoptr(Explanation) explanation = explain_stop(walk, 21, &notation);
    assert_contains(explanation->note->text->str, "21 other steps");
    ck_assert_int_eq(walk_next_stop(walk, 22, NULL), -1);
    ck_assert_int_eq(walk->grade.rating, 28);
}
END_TEST

START_TEST(a_technique_that_is_not_needed_is_a_detour)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    const WalkOptions options = {
        .allowed = all_techniques(), .focus = techniques_of(HIDDEN_TRIPLE), .verify = true};
    g_autoptr(Walk) walk = walk_new(&puzzle, &options);
    int stop = walk_next_stop(walk, 0, NULL);
    ck_assert_int_ge(stop, 0);
    ck_assert_int_eq(stop, walk->detour);
    walk_finish(walk, NULL);
    ck_assert_int_eq(walk->ending, ENDING_SOLVED);
    ck_assert_int_eq(walk->grade.rating, 28);
    Notation notation = default_notation();
    g_autoptr(Explanation) explanation = explain_stop(walk, stop, &notation);
    assert_contains(explanation->note->text->str, "can do without");
}
END_TEST

START_TEST(a_technique_that_applies_nowhere_points_to_an_example)
{
    Puzzle puzzle = puzzle_from("1.3434122143432.");
    const WalkOptions options = {.allowed = all_techniques(), .focus = techniques_of(X_WING)};
    assert_ending(&puzzle, &options, ENDING_SOLVED, "uses Full House");
    assert_ending(&puzzle, &options, ENDING_SOLVED, "--example x-wing");
}
END_TEST

START_TEST(a_cancelled_walk_can_go_on)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    g_autoptr(Walk) walk = walk_new(&puzzle, &EVERY_STEP);
    atomic_bool cancel = true;
    ck_assert(!walk_extend(walk, &cancel));
    ck_assert_int_eq(walk->ending, ENDING_NOT_YET);
    walk_finish(walk, NULL);
    ck_assert_int_eq(walk_length(walk), 56);
}
END_TEST

START_TEST(each_way_of_stopping_has_its_message)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    assert_ending(&puzzle, &EVERY_STEP, ENDING_SOLVED, "Solved in 56 steps. The puzzle rates 2.8");
    assert_ending(&puzzle, &(WalkOptions){.allowed = family_techniques(FAMILY_SINGLES)},
                  ENDING_STUCK, "go no further: 34 cells");
    puzzle_give(&puzzle, 0, 1);
    assert_ending(&puzzle, &EVERY_STEP, ENDING_NO_SOLUTION, "Row 1 has 2 twice, in r1c1 and r1c3.");
    puzzle_give(&puzzle, 0, 4);
    assert_ending(&puzzle, &EVERY_STEP, ENDING_NO_SOLUTION, "r1c1");
    Puzzle bare = puzzle_from(".12.3...4.......");
    assert_ending(&bare, &EVERY_STEP, ENDING_NO_SOLUTION, "No candidate is left in r1c1.");
}
END_TEST

static const int sizes[] = {4, 6, 9, 12, 16};

START_TEST(an_empty_grid_has_several_solutions_and_no_step)
{
    Puzzle puzzle;
    puzzle_clear(&puzzle, geometry_for_size(sizes[_i]));
    assert_ending(&puzzle, &EVERY_STEP, ENDING_SEVERAL, "in another. A given is probably missing");
}
END_TEST

START_TEST(mistakes_are_named_and_can_be_undone)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    puzzle.values[1] = 4;
    puzzle.erased[0] = (DigitSet)bit(3);
    assert_ending(&puzzle, &EVERY_STEP, ENDING_MISTAKES, "The 5 entered in r1c2 is wrong");
    assert_ending(&puzzle, &EVERY_STEP, ENDING_MISTAKES, "The candidate 4 was erased from r1c1");
    Diagnosis diagnosis;
    diagnose(&puzzle, &diagnosis);
    undo_mistakes(&puzzle, &diagnosis);
    ck_assert(!puzzle_is_begun(&puzzle));
    assert_ending(&puzzle, &EVERY_STEP, ENDING_SOLVED, "Solved");
}
END_TEST

START_TEST(the_descriptors_are_whole_and_give_one_order)
{
    const TechniqueId *by_rating = techniques_in_order(BY_RATING);
    const TechniqueId *by_ease = techniques_in_order(BY_EASE);
    for (int place = 0; place < TECHNIQUE_COUNT; place++) {
        const Technique *technique = techniques[by_rating[place]];
        ck_assert(technique->find && technique->tell && technique->rule && technique->idea &&
                  technique->why && technique->trap && technique->smallest_grid);
        ck_assert_int_le(technique->rating, technique->top_rating);
        ck_assert_msg(!g_regex_match_simple("goes (only )?from", technique->rule, 0, 0), "%s",
                      technique->rule);
        if (place == 0)
            continue;
        if (!families[technique->family]->is_last_resort)
            ck_assert_int_le(techniques[by_rating[place - 1]]->rating, technique->rating);
        Ease before = techniques[by_ease[place - 1]]->ease;
        Ease after = techniques[by_ease[place]]->ease;
        ck_assert(before.tier < after.tier || before.rank < after.rank);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("walk", &suite);
    tcase_add_test(cases, the_figure_is_step_22);
    tcase_add_test(cases, a_technique_that_is_not_needed_is_a_detour);
    tcase_add_test(cases, a_technique_that_applies_nowhere_points_to_an_example);
    tcase_add_test(cases, a_cancelled_walk_can_go_on);
    tcase_add_test(cases, each_way_of_stopping_has_its_message);
    tcase_add_loop_test(cases, an_empty_grid_has_several_solutions_and_no_step, 0,
                        G_N_ELEMENTS(sizes));
    tcase_add_test(cases, mistakes_are_named_and_can_be_undone);
    tcase_add_test(cases, the_descriptors_are_whole_and_give_one_order);
    return suite;
}

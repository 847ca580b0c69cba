// Where one change would repair a puzzle that has no solution, or several.
#include "support/support.h"
#include "words/faults.h"

static Repairs repairs_of(const Puzzle *puzzle, SolutionCount *count)
{
    Diagnosis diagnosis;
    diagnose(puzzle, &diagnosis);
    *count = diagnosis.solutions;
    return find_repairs(puzzle, &diagnosis);
}

static bool is_proper(const Puzzle *puzzle)
{
    Position position;
    return position_start(&position, puzzle) && count_solutions(&position, NULL) == SOLUTIONS_ONE;
}

static CellSet repairs_by_trying_all(const Puzzle *puzzle, bool fills)
{
    CellSet cells = {0};
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        Puzzle trial = *puzzle;
        for (int digit = NO_DIGIT; digit < puzzle->geometry->size; digit++) {
            trial.values[cell] = (int16_t)digit;
            if ((puzzle->values[cell] == NO_DIGIT) == fills && is_proper(&trial))
                cells_add(&cells, cell);
        }
    }
    return cells;
}

static Puzzle without(Puzzle puzzle, int cell)
{
    puzzle.values[cell] = NO_DIGIT;
    cells_remove(&puzzle.givens, cell);
    return puzzle;
}

START_TEST(the_cells_are_just_those_that_repair_it)
{
    const Puzzle sound = puzzle_from(FIGURE_PUZZLE);
    int faulty = 0;
    FOR_EACH_CELL (cell, sound.givens) {
        Puzzle slip = _i ? sound : without(sound, cell);
        if (_i)
            slip.values[cell] = (int16_t)((slip.values[cell] + _i) % sound.geometry->size);
        SolutionCount count;
        Repairs repairs = repairs_of(&slip, &count);
        // A changed digit may also leave several solutions, which a further given repairs.
        if (count == SOLUTIONS_ONE || (_i && count == SOLUTIONS_SEVERAL))
            continue;
        faulty++;
        ck_assert(cells_has(repairs.cells, cell));
        ck_assert(cells_equal(repairs.cells, repairs_by_trying_all(&slip, !_i)));
    }
    ck_assert_int_gt(faulty, 10);
}
END_TEST

static char *told_repairs(const Puzzle *puzzle)
{
    Diagnosis diagnosis;
    diagnose(puzzle, &diagnosis);
    Position position;
    position_start(&position, puzzle);
    Notation notation = default_notation();
    Teller teller = teller_begin("", &position, &notation);
    begin_beat(&teller);
    (diagnosis.solutions == SOLUTIONS_NONE ? tell_no_solution : tell_repairs)(&teller, puzzle,
                                                                              &diagnosis);
    g_autoptr(Explanation) explanation = teller.explanation;
    g_autoptr(Prose) words = explanation_summary(explanation);
    return g_strdup(words->text->str);
}

START_TEST(symmetry_points_out_the_missing_given)
{
    Puzzle slip = without(
        puzzle_from(
            "....6..298..7..3......814...1..25..4..9...2..2..81..3...617......1..4..298..3...."),
        4);
    g_autofree char *words = told_repairs(&slip);
    assert_contains(words,
                    "A given in r1c5 would leave exactly one solution, and make the pattern");
}
END_TEST

START_TEST(a_variant_read_as_classic_is_told_its_option)
{
    Puzzle plain = puzzle_from(
        ".9....5...2...3.....6.......3...6..7......94.5...39.......75..9......8....8...7..");
    g_autofree char *words = told_repairs(&plain);
    assert_contains(words, "it has exactly one solution: try --variant diagonal.");
}
END_TEST

START_TEST(blocks_that_were_assumed_are_tried_the_other_way)
{
    Puzzle turned = puzzle_from("5....3....2..2....3..24..5..6..45...");
    turned.box_is_assumed = true;
    g_autofree char *words = told_repairs(&turned);
    assert_contains(words, "try --box 3x2.");
    turned.box_is_assumed = false;
    SolutionCount count;
    ck_assert_ptr_null(repairs_of(&turned, &count).rules);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_suite("repairs", &suite);
    tcase_add_loop_test(tests, the_cells_are_just_those_that_repair_it, 0, 3);
    tcase_add_test(tests, symmetry_points_out_the_missing_given);
    tcase_add_test(tests, a_variant_read_as_classic_is_told_its_option);
    tcase_add_test(tests, blocks_that_were_assumed_are_tried_the_other_way);
    return suite;
}

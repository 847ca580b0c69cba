// What the generator promises, checked with the solver and the solution counter alone.
#include "board/transform.h"
#include "generate/effort.h"
#include "generate/generate.h"
#include "generate/regions.h"
#include "solve/rating.h"
#include "support/support.h"

static Request request_for(TechniqueSet wanted, int box_rows, int box_columns)
{
    return (Request){.geometry = geometry_for_box(box_rows, box_columns),
                     .allowed = default_techniques(),
                     .wanted = wanted,
                     .max_rating = NO_CEILING};
}

static Puzzle generated(const Request *request, uint64_t index)
{
    g_autoptr(Solver) solver = solver_new();
    Puzzle puzzle;
    Position position;
    ck_assert_ptr_null(request_refusal(request));
    ck_assert(generate_puzzle(solver, request, 1, index, (Watch){0}, &puzzle));
    ck_assert(position_start(&position, &puzzle));
    ck_assert_int_eq(count_solutions(&position, NULL), SOLUTIONS_ONE);
    ck_assert((puzzle.geometry == request->geometry) != request->draws_regions);
    ck_assert(puzzle_is_begun(&puzzle) == request->as_exercise);
    return puzzle;
}

static Grade grade_with(const Puzzle *puzzle, TechniqueSet allowed)
{
    g_autoptr(Solver) solver = solver_new();
    return rate_puzzle(solver, puzzle, &(StepQuery){.techniques = allowed});
}

static void assert_needs(const Puzzle *puzzle, TechniqueId technique)
{
    const TechniqueSet easier = techniques_and(default_techniques(), techniques_before(technique));
    ck_assert_int_eq(grade_with(puzzle, easier).ending, ENDING_STUCK);
    ck_assert_int_eq(grade_with(puzzle, techniques_or(easier, techniques_of(technique))).ending,
                     ENDING_SOLVED);
    ck_assert_int_eq(grade_with(puzzle, default_techniques()).hardest, technique);
}

static const TechniqueId samples[] = {
    FULL_HOUSE, HIDDEN_SINGLE,    NAKED_SINGLE, POINTING, CLAIMING,     NAKED_PAIR, X_WING,
    SWORDFISH,  SKYSCRAPER,       XY_WING,      XYZ_WING, BUG,          W_WING,     REMOTE_PAIR,
    ALS_XZ,     UNIQUE_RECTANGLE, X_CHAIN,      AIC,      FORCING_CHAIN};

START_TEST(a_puzzle_needs_its_technique_and_nothing_harder)
{
    const Request request = request_for(techniques_of(samples[_i]), 3, 3);
    for (uint64_t index = 0; index < (samples[_i] <= X_WING ? 5 : 1); index++) {
        const Puzzle puzzle = generated(&request, index);
        assert_needs(&puzzle, samples[_i]);
    }
}
END_TEST

START_TEST(a_family_is_needed_by_one_of_its_members)
{
    const TechniqueSet family = family_techniques((FamilyId)_i);
    const bool is_rated = techniques_meet(family, rated_techniques());
    const TechniqueSet easier =
        techniques_and(default_techniques(), techniques_before(first_technique(family)));
    const Request request = request_for(is_rated ? family : techniques_of(ODDAGON), 3, 3);
    const Puzzle puzzle = generated(&request, 0);
    ck_assert_int_eq(grade_with(&puzzle, easier).ending, ENDING_STUCK);
    ck_assert(!is_rated ||
              has_technique(family, grade_with(&puzzle, default_techniques()).hardest));
}
END_TEST

static const int boxes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {3, 4}, {4, 4}};

START_TEST(every_block_shape_is_served)
{
    const TechniqueId technique = _i == 0 ? HIDDEN_SINGLE : POINTING;
    const Request request = request_for(techniques_of(technique), boxes[_i][0], boxes[_i][1]);
    const Puzzle puzzle = generated(&request, 0);
    assert_needs(&puzzle, technique);
}
END_TEST

static const int ranges[][2] = {{0, 12}, {15, 15}, {17, 20}, {30, 36}, {42, 45}, {66, 72}};

START_TEST(the_rating_is_within_its_range)
{
    Request request = request_for(NO_TECHNIQUES, 3, 3);
    request.min_rating = ranges[_i][0];
    request.max_rating = ranges[_i][1];
    const Puzzle puzzle = generated(&request, 0);
    const Grade grade = grade_with(&puzzle, default_techniques());
    ck_assert_int_eq(grade.ending, ENDING_SOLVED);
    ck_assert_int_ge(grade.rating, request.min_rating);
    ck_assert_int_le(grade.rating, request.max_rating);
}
END_TEST

// The cells that go with r1c2 on a 9x9 grid, each as row and column.
static const char *const orbits[SYMMETRY_COUNT] = {
    [SYMMETRY_NONE] = "12 ",
    [SYMMETRY_ROTATE_180] = "12 98 ",
    [SYMMETRY_ROTATE_90] = "12 29 81 98 ",
    [SYMMETRY_MIRROR] = "12 18 ",
    [SYMMETRY_FLIP] = "12 92 ",
    [SYMMETRY_DIAGONAL] = "12 21 ",
    [SYMMETRY_ANTIDIAGONAL] = "12 89 ",
    [SYMMETRY_MIRROR_FLIP] = "12 18 92 98 ",
    [SYMMETRY_FULL] = "12 18 21 29 81 89 92 98 ",
};

START_TEST(the_givens_have_the_symmetry)
{
    Request request = request_for(techniques_of(CLAIMING), 3, 3);
    request.symmetry = (Symmetry)_i;
    g_autoptr(GString) orbit = g_string_new(NULL);
    FOR_EACH_CELL (cell, symmetry_orbit(request.symmetry, request.geometry, 1))
        g_string_append_printf(orbit, "%d%d ", cell / 9 + 1, cell % 9 + 1);
    ck_assert_str_eq(orbit->str, orbits[_i]);

    const Puzzle puzzle = generated(&request, 0);
    assert_needs(&puzzle, CLAIMING);
    FOR_EACH_CELL (cell, puzzle.givens)
        ck_assert(
            cells_within(symmetry_orbit(request.symmetry, request.geometry, cell), puzzle.givens));
}
END_TEST

START_TEST(exercises_take_rows_and_columns_in_turn)
{
    g_autoptr(Solver) solver = solver_new();
    Request request = request_for(techniques_of(POINTING), 3, 3);
    request.as_exercise = true;
    const Puzzle puzzle = generated(&request, (uint64_t)_i);
    Position position;
    position_start(&position, &puzzle);
    const Step *step =
        solver_easiest(solver, &position, &(StepQuery){.techniques = default_techniques()});
    ck_assert_int_eq(step->technique, POINTING);
    ck_assert_int_eq(house_kind(request.geometry, step->pattern.intersection.first),
                     _i ? COLUMN : ROW);
}
END_TEST

static const Rules variants[] = {
    {6, 2, 3, VARIANT_DIAGONAL, {0}}, {9, 3, 3, VARIANT_DIAGONAL, {0}},
    {9, 3, 3, VARIANT_WINDOKU, {0}},  {5, 0, 0, VARIANT_JIGSAW, {0}},
    {9, 0, 0, VARIANT_JIGSAW, {0}},   {7, 0, 0, VARIANT_JIGSAW | VARIANT_DIAGONAL, {0}},
};

START_TEST(a_variant_needs_its_technique_too)
{
    const Rules *rules = &variants[_i];
    Request request = request_for(techniques_of(COMMON_PEER), 3, 3);
    request.draws_regions = rules->variants & VARIANT_JIGSAW;
    request.geometry = request.draws_regions ? any_jigsaw(rules->size, rules->variants)
                                             : geometry_for_rules(rules);
    const Puzzle puzzle = generated(&request, 0);
    ck_assert_uint_eq(puzzle.geometry->rules.variants, rules->variants);
    assert_needs(&puzzle, COMMON_PEER);
}
END_TEST

static bool is_joined(const Geometry *geometry, CellSet region)
{
    CellSet reached = cells_of(cells_first(region));
    for (int round = 0; round < geometry->size; round++) {
        FOR_EACH_CELL (cell, region) {
            FOR_EACH_CELL (other, reached) {
                if (abs(cell_row(geometry, cell) - cell_row(geometry, other)) +
                        abs(cell_column(geometry, cell) - cell_column(geometry, other)) ==
                    1)
                    cells_add(&reached, cell);
            }
        }
    }
    return cells_equal(reached, region);
}

START_TEST(a_region_map_is_joined_and_looks_the_same_upside_down)
{
    Random random = {1};
    for (int round = 0; round < 10; round++) {
        const Geometry *geometry =
            random_jigsaw(any_jigsaw(_i, round % 2 ? VARIANT_DIAGONAL : 0), &random);
        for (int index = 0; index < _i; index++) {
            const CellSet region = geometry->house_cells[house_id(geometry, BLOCK, index)];
            const int opposite =
                common_house(geometry, moved_cells(geometry, MOTION_MIRROR | MOTION_FLIP, region));
            ck_assert(is_joined(geometry, region));
            ck_assert(opposite != NO_HOUSE && house_kind(geometry, opposite) == BLOCK);
        }
        geometry_release(geometry);
    }
}
END_TEST

// The first has three plain singles in one round: 12 * 12 * 3 / (2 + 3 * 4) / 20, rounded up.
START_TEST(effort_grows_with_the_work_that_is_left)
{
    const Puzzle tiny = puzzle_from("1234341221434..."), open = puzzle_from("1234....2143....");
    ck_assert_int_eq(effort_of(&tiny), 2);
    ck_assert_int_eq(effort_of(&open), 0);
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    const int whole = effort_of(&puzzle);
    enter_singles(&puzzle);
    ck_assert_int_lt(effort_of(&puzzle), whole);
    ck_assert_int_gt(effort_of(&puzzle), 100);
}
END_TEST

START_TEST(a_cancelled_search_gives_no_puzzle)
{
    g_autoptr(Solver) solver = solver_new();
    const Request request = request_for(techniques_of(_i ? NESTED_NET : POINTING), 3, 3);
    const atomic_bool cancel = true;
    Puzzle puzzle;
    ck_assert(!generate_puzzle(solver, &request, 1, 0, (Watch){.cancel = &cancel}, &puzzle));
}
END_TEST

static int count_steps(const Puzzle *puzzle)
{
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(StepList) steps = step_list_new();
    Position position;
    ck_assert(position_start(&position, puzzle));
    solver_list(solver, &position, &(StepQuery){.techniques = techniques_before(SKYSCRAPER)},
                steps);
    return step_list_length(steps);
}

START_TEST(a_transform_changes_the_look_and_keeps_the_logic)
{
    const Geometry *geometry = geometry_for_box(boxes[_i][0], boxes[_i][1]);
    const Request request = request_for(NO_TECHNIQUES, boxes[_i][0], boxes[_i][1]);
    Puzzle puzzle = generated(&request, 0);
    Position position;
    position_start(&position, &puzzle);
    for (int cell = 0; cell < geometry->cell_count; cell += 7) {
        if (count_bits(position.candidates[cell]) > 2)
            puzzle.erased[cell] = (DigitSet)bit(lowest_bit(position.candidates[cell]));
    }
    Random random = {1};
    for (int round = 0; round < 8; round++) {
        const Transform transform = random_transform(geometry, &random);
        Puzzle moved = puzzle;
        transform_puzzle(&transform, &moved);
        ck_assert_mem_ne(moved.values, puzzle.values, sizeof puzzle.values);
        ck_assert_int_eq(count_steps(&moved), count_steps(&puzzle));
        for (int cell = 0; cell < geometry->cell_count; cell++) {
            const int to = transform.cell[cell];
            ck_assert(cells_has(moved.givens, to) == cells_has(puzzle.givens, cell));
            FOR_EACH_CELL (peer, geometry->peers[cell])
                ck_assert(cells_has(geometry->peers[to], transform.cell[peer]));
        }
    }
}
END_TEST

START_TEST(a_transposition_swaps_rows_and_columns)
{
    Puzzle puzzle = puzzle_from("1234....2.......");
    const Puzzle expected = puzzle_from("1.2.2...3...4...");
    const Transform transform = transposition(puzzle.geometry);
    transform_puzzle(&transform, &puzzle);
    ck_assert_mem_eq(puzzle.values, expected.values, 16 * sizeof *puzzle.values);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *cases = new_suite("generate", &suite);
    tcase_add_loop_test(cases, a_puzzle_needs_its_technique_and_nothing_harder, 0,
                        G_N_ELEMENTS(samples));
    tcase_add_loop_test(cases, a_family_is_needed_by_one_of_its_members, 0, FAMILY_COUNT);
    tcase_add_loop_test(cases, every_block_shape_is_served, 0, G_N_ELEMENTS(boxes));
    tcase_add_loop_test(cases, the_rating_is_within_its_range, 0, G_N_ELEMENTS(ranges));
    tcase_add_loop_test(cases, the_givens_have_the_symmetry, 0, SYMMETRY_COUNT);
    tcase_add_loop_test(cases, exercises_take_rows_and_columns_in_turn, 0, 2);
    tcase_add_loop_test(cases, a_variant_needs_its_technique_too, 0, G_N_ELEMENTS(variants));
    tcase_add_loop_test(cases, a_region_map_is_joined_and_looks_the_same_upside_down, MIN_SIZE,
                        MAX_JIGSAW_SIZE + 1);
    tcase_add_test(cases, effort_grows_with_the_work_that_is_left);
    tcase_add_loop_test(cases, a_cancelled_search_gives_no_puzzle, 0, 2);
    tcase_add_loop_test(cases, a_transform_changes_the_look_and_keeps_the_logic, 0,
                        G_N_ELEMENTS(boxes));
    tcase_add_test(cases, a_transposition_swaps_rows_and_columns);
    return suite;
}

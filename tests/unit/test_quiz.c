// A quiz's figures are possible, and its verdicts are right.
#include "step/verify.h"
#include "support/lessons.h"
#include "tutor/lesson/flaws.h"

// A full grid that keeps the rules, and agrees with all that is drawn.
static void assert_fits(const Solution *grid, const NearMiss *miss)
{
    const Position *drawn = &miss->position;
    FOR_EACH_CELL (cell, drawn->geometry->all_cells) {
        int value = grid->values[cell];
        FOR_EACH_CELL (peer, drawn->geometry->peers[cell]) {
            if (grid->values[peer] == value)
                ck_abort_msg("the grid breaks a rule");
        }
        ck_assert(drawn->values[cell] == NO_DIGIT || drawn->values[cell] == value);
        bool is_whole = miss->digit == NO_DIGIT && drawn->candidates[cell];
        bool is_counted = !is_single(miss->claim.technique) && drawn->values[cell] == NO_DIGIT &&
                          (step_houses(&miss->claim, value) & drawn->geometry->houses_at[cell]);
        ck_assert(!(is_whole || is_counted) || position_has(drawn, cell, value));
    }
}

START_TEST(a_quiz_figure_is_possible_and_its_verdict_is_the_verifiers)
{
    Notation notation = default_notation();
    g_autoptr(Example) example = first_example((TechniqueId)_i);
    g_autoptr(Diagram) diagram = diagram_new(example, &notation);
    ck_assert(
        verify_step(example->step, &diagram->position, &example->exercise.diagnosis.definition));
    diagram_add_bystanders(diagram);
    Random random = {1};
    g_autofree NearMiss *miss = g_new(NearMiss, 1);
    Definition any;
    memset(&any, 0xff, sizeof any);
    unsigned made = 0;
    for (Flaw flaw = FLAW_NONE; flaw < FLAW_COUNT; flaw++) {
        if (!near_miss_make(diagram, flaw, &random, miss))
            continue;
        made |= bit(flaw);
        const Position known = near_miss_knowledge(miss);
        ck_assert_int_eq(verify_step(&miss->claim, &known, &any), flaw == FLAW_NONE);
        assert_fits(&miss->counterexample, miss);
        Candidate claimed = step_first_conclusion(&miss->claim);
        bool holds =
            miss->counterexample.values[candidate_cell(claimed)] == candidate_digit(claimed);
        ck_assert(flaw == FLAW_NONE || holds != (miss->claim.placement_count > 0));
    }
    ck_assert_msg(has_bit(made, FLAW_NONE) && made > 1, "%s", techniques[_i]->name.id);
}
END_TEST

START_TEST(a_spoilt_rectangle_is_no_rectangle_of_another_type)
{
    Notation notation = default_notation();
    Deck deck = {.technique = UNIQUE_RECTANGLE};
    g_autofree NearMiss *miss = g_new(NearMiss, 1);
    Random random = {1};
    for (int i = 0; i < 4 * exercise_count(UNIQUE_RECTANGLE, BANK_9X9); i++) {
        g_autoptr(Example) example = deck_deal(&deck, ANY_FORM, NULL);
        g_autoptr(Diagram) diagram = diagram_new(example, &notation);
        ck_assert(near_miss_make(diagram, FLAW_EXTRA_WAY, &random, miss));
        Ways extras = {0};
        ways_add_extras(&extras, &miss->position, &miss->claim);
        unsigned digits = 0;
        for (int k = 0; k < extras.count; k++)
            digits |= bit(candidate_digit(extras.at[k]));
        ck_assert(miss->house != NO_HOUSE || count_bits(digits) > 1);
    }
    g_autofree char *text = lesson_as_text(technique_topic(UNIQUE_RECTANGLE));
    assert_contains(text, "No. Count the blocks");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_suite("quiz", &suite);
    tcase_add_loop_test(tests, a_quiz_figure_is_possible_and_its_verdict_is_the_verifiers, 0,
                        TECHNIQUE_COUNT);
    tcase_add_test(tests, a_spoilt_rectangle_is_no_rectangle_of_another_type);
    return suite;
}

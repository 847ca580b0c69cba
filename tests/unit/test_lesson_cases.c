// A lesson that argues by cases leaves none out.
#include "support/lessons.h"
#include "tutor/lesson/cases.h"
#include "tutor/lesson/pages.h"

// Tries every way to meet the step's truths, from the one with this index on. Returns whether some
// way that breaks no rule, and escapes any deadly pattern, has none of the cases.
static bool can_avoid(const Step *step, const Position *position, int index, const Ways *cases,
                      Ways *chosen)
{
    if (index == step->truth_count + (step->deadly_count > 0))
        return true;
    Ways ways = {0};
    if (index < step->truth_count)
        ways_add_truth(&ways, position, step->truths[index]);
    else
        ways_add_extras(&ways, position, step);
    for (int i = 0; i < ways.count; i++) {
        bool clashes = ways_have(cases, ways.at[i]);
        for (int k = 0; k < chosen->count; k++)
            clashes |= chosen->at[k] != ways.at[i] &&
                       are_rivals(position->geometry, chosen->at[k], ways.at[i]);
        chosen->at[chosen->count++] = ways.at[i];
        bool avoids = !clashes && can_avoid(step, position, index + 1, cases, chosen);
        chosen->count--;
        if (avoids)
            return true;
    }
    return false;
}

// The cases as a reader meets them: each supposes one candidate, and nothing more.
static void read_cases(const Explanation *told, Ways *cases)
{
    g_autoptr(GRegex) opening =
        g_regex_new("^Case \\d of \\d: suppose r(\\d)c(\\d) is (\\d)\\.", 0, 0, NULL);
    for (int i = 0; i < beat_count(told); i++) {
        const char *words = beat_at(told, i)->words->text->str;
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_str_has_prefix(words, "Case ") || strstr(words, "suppose colour"))
            continue;
        ck_assert_msg(g_regex_match(opening, words, 0, &match), "%s", words);
        int numbers[3];
        for (int k = 0; k < 3; k++) {
            int at = 0;
            g_match_info_fetch_pos(match, k + 1, &at, NULL);
            numbers[k] = words[at] - '1';
        }
        cases->at[cases->count++] =
            candidate_of(cell_id(told->before.geometry, numbers[0], numbers[1]), numbers[2]);
    }
}

// Whether they are all the candidates of a drawn cell, or all the places of a digit in a house.
static bool fill_one_truth(const Position *position, const Ways *cases)
{
    const Geometry *geometry = position->geometry;
    CellSet cells = ways_cells(cases);
    if (cells_count(cells) == 1)
        return count_bits(position->candidates[cells_first(cells)]) == cases->count;
    FOR_EACH_HOUSE (house, common_houses(geometry, cells)) {
        if (cells_equal(cells, position_homes(position, house, candidate_digit(cases->at[0]))))
            return true;
    }
    return false;
}

START_TEST(every_list_of_cases_in_a_lesson_is_all_that_the_drawing_allows)
{
    Notation notation = default_notation();
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, course_topic(_i), &notation);
    for (int i = 0; i < lesson_length(lesson); i++) {
        const Explanation *told = lesson_page(lesson, i)->explanation;
        Ways cases = {0};
        read_cases(told, &cases);
        const char *closing = beat_at(told, beat_count(told) - 1)->words->text->str;
        if (cases.count && !strstr(closing, "deadly pattern"))
            ck_assert_msg(fill_one_truth(&told->before, &cases), "%s", lesson->title);
    }
}
END_TEST

// For every entry of the bank, and so for whichever a lesson takes.
START_TEST(no_way_to_meet_a_pattern_avoids_its_cases)
{
    Notation notation = default_notation();
    Deck deck = {.technique = (TechniqueId)_i};
    for (int i = 0; i < exercise_count(deck.technique, BANK_9X9); i++) {
        g_autoptr(Example) example = deck_deal(&deck, ANY_FORM, NULL);
        g_autoptr(Diagram) diagram = diagram_new(example, &notation);
        Teller teller = teller_begin("", &diagram->position, &notation);
        teller.step = example->step;
        bool has_cases = tell_cases(&teller);
        g_autoptr(Explanation) told = teller.explanation;
        Ways cases = {0};
        Ways chosen = {0};
        read_cases(told, &cases);
        ck_assert_int_eq(cases.count >= 2, has_cases);
        ck_assert(!has_cases || !can_avoid(example->step, &diagram->position, 0, &cases, &chosen));
    }
}
END_TEST

START_TEST(colouring_argues_with_its_colours)
{
    Notation notation = default_notation();
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, technique_topic(SIMPLE_COLORING), &notation);
    const Explanation *why = lesson_page(lesson, 2)->explanation;
    g_autofree Scene *scene = g_new(Scene, 1);
    for (int beat = WHOLE_FIGURE; beat < beat_count(why); beat++) {
        explanation_scene(why, beat, scene);
        ck_assert(memchr(scene->marks, ROLE_COLOR_A, sizeof scene->marks));
        ck_assert(memchr(scene->marks, ROLE_COLOR_B, sizeof scene->marks));
    }
    assert_contains(beat_at(why, 1)->words->text->str, "suppose colour a is true");
}
END_TEST

START_TEST(the_cases_of_the_figure_are_its_two_places)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    g_autoptr(Walk) walk = walk_new(&puzzle, &(WalkOptions){.allowed = default_techniques(),
                                                            .focus = techniques_of(CLAIMING),
                                                            .verify = true});
    int stop = walk_next_stop(walk, 0, NULL);
    Position position;
    walk_position(walk, stop, &position);
    Notation notation = default_notation();
    Teller teller = teller_begin("", &position, &notation);
    teller.step = walk_step(walk, stop);
    ck_assert(tell_cases(&teller));
    g_autoptr(Explanation) cases = teller.explanation;
    ck_assert_int_eq(beat_count(cases), 3);
    assert_contains(beat_at(cases, 0)->words->text->str, "Case 1 of 2: suppose r5c5 is 5.");
    assert_contains(beat_at(cases, 1)->words->text->str, "Case 2 of 2: suppose r5c6 is 5.");
    assert_contains(beat_at(cases, 2)->words->text->str, "5 from r4c4, r6c5 and r6c6");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_suite("lesson_cases", &suite);
    tcase_add_loop_test(tests, every_list_of_cases_in_a_lesson_is_all_that_the_drawing_allows, 0,
                        COURSE_LENGTH);
    tcase_add_loop_test(tests, no_way_to_meet_a_pattern_avoids_its_cases, 0, TECHNIQUE_COUNT);
    tcase_add_test(tests, colouring_argues_with_its_colours);
    tcase_add_test(tests, the_cases_of_the_figure_are_its_two_places);
    return suite;
}

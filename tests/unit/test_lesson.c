// Every lesson is whole, and what it draws is true.
#include "render/term/lesson_text.h"
#include "support/lessons.h"
#include "tutor/lesson/pages.h"

static int place_of_lesson(const char *name)
{
    Topic topic;
    ck_assert_msg(topic_find(name, &topic), "no lesson on %s", name);
    return course_index(topic);
}

START_TEST(the_course_has_each_topic_once_and_goes_by_ease)
{
    TechniqueSet taught = NO_TECHNIQUES;
    int tier = 1;
    ck_assert_str_eq(topic_id(course_topic(0)), "basics");
    for (int i = 0; i < COURSE_LENGTH; i++) {
        Topic topic = course_topic(i);
        ck_assert_int_eq(place_of_lesson(topic_id(topic)), i);
        if (topic.kind == TOPIC_FAMILY)
            ck_assert_int_eq(techniques[course_topic(i + 1).subject]->ease.tier,
                             techniques[families[topic.subject]->sample]->ease.tier);
        if (topic.kind != TOPIC_TECHNIQUE)
            continue;
        techniques_add(&taught, (TechniqueId)topic.subject);
        if (!topic_variants(topic)) {
            ck_assert_int_ge(techniques[topic.subject]->ease.tier, tier);
            tier = techniques[topic.subject]->ease.tier;
        }
    }
    ck_assert(techniques_equal(taught, all_techniques()));
    ck_assert_int_lt(place_of_lesson("pencil-marks"), place_of_lesson("locked"));
    ck_assert_int_lt(place_of_lesson("jigsaw"), place_of_lesson("leftovers"));
}
END_TEST

static int count_asking(const Lesson *lesson, Asking asks, bool is_yes)
{
    int count = 0;
    for (int i = 0; i < lesson_length(lesson); i++)
        count += lesson_page(lesson, i)->asks == asks && lesson_page(lesson, i)->is_yes == is_yes;
    return count;
}

static void assert_heading(const char *text, const char *heading, Topic topic)
{
    ck_assert_msg(strstr(text, heading), "%s lacks %s", topic_id(topic), heading);
}

START_TEST(every_lesson_is_whole)
{
    Topic topic = course_topic(_i);
    g_autofree char *text = lesson_as_text(topic);
    ck_assert_msg(!g_regex_match_simple("{[a-z_]+}", text, 0, 0), "%s has a placeholder left",
                  topic_id(topic));
    if (topic.kind == TOPIC_BASICS || topic.kind == TOPIC_MARKS)
        return;
    assert_heading(text, "\nExercise 2\n", topic);
    if (topic.kind != TOPIC_TECHNIQUE)
        return;
    assert_contains(text, techniques[topic.subject]->rule);
    const char *const headings[] = {"\nThe pattern\n", "\nWhy it must be true\n",
                                    "\nHow to look for it\n", "\nA worked example\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        assert_heading(text, headings[i], topic);
    if (is_everyday((TechniqueId)topic.subject)) {
        assert_heading(text, "\nThe search, acted out\n", topic);
        assert_heading(text, "\nA whole puzzle\n", topic);
    }
    Notation notation = default_notation();
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, topic, &notation);
    ck_assert_msg(count_asking(lesson, ASKS_YES_OR_NO, true) >= 1 &&
                      count_asking(lesson, ASKS_YES_OR_NO, false) >= 2,
                  "the quiz of %s is one-sided", topic_id(topic));
}
END_TEST

// On the screen, each beat has words and a picture of its own.
static void assert_drawable(const LessonPage *page)
{
    g_autofree Scene *scene = g_new(Scene, 1);
    for (; page; page = page->answer) {
        for (int beat = 0; beat < beat_count(page->explanation); beat++) {
            explanation_scene(page->explanation, beat, scene);
            ck_assert_msg(beat_at(page->explanation, beat)->words->text->len, "%s", page->heading);
        }
    }
}

START_TEST(a_page_that_asks_does_not_show_its_answer)
{
    Notation notation = default_notation();
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, course_topic(_i), &notation);
    int answers = 0;
    for (int i = 0; i < lesson_length(lesson); i++) {
        const LessonPage *page = lesson_page(lesson, i);
        g_autoptr(Prose) words = explanation_summary(page->explanation);
        assert_drawable(page);
        if (page->asks == ASKS_NOTHING) {
            ck_assert_msg(!g_regex_match_simple("yourself\\.|Now you|Your task|what is drawn\\?",
                                                words->text->str, 0, 0),
                          "%s asks", page->heading);
            continue;
        }
        ck_assert_ptr_eq(page->answer, lesson->answers->pdata[answers++]);
        ck_assert_int_eq(beat_count(page->explanation), 1);
        if (page->asks != ASKS_YES_OR_NO)
            ck_assert_uint_eq(page->explanation->strokes->len, 0);
        else
            ck_assert(g_str_has_prefix(beat_at(page->answer->explanation, 0)->words->text->str,
                                       page->is_yes ? "Yes" : "No"));
    }
    ck_assert_int_eq(answers, lesson->answers->len);
}
END_TEST

static Ending ending_with(const Puzzle *puzzle, TechniqueSet allowed)
{
    g_autoptr(Solver) solver = solver_new();
    return rate_puzzle(solver, puzzle, &(StepQuery){.techniques = allowed, .is_for_reading = true})
        .ending;
}

START_TEST(the_whole_puzzle_needs_its_technique_and_nothing_harder)
{
    TechniqueId technique = (TechniqueId)_i;
    if (!is_everyday(technique))
        return;
    Notation notation = default_notation();
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, technique_topic(technique), &notation);
    const LessonPage *last = lesson_page(lesson, lesson_length(lesson) - 1);
    ck_assert_int_eq(last->asks, ASKS_TO_SOLVE);
    ck_assert(!puzzle_is_begun(&last->exercise->puzzle));
    TechniqueSet easier = NO_TECHNIQUES;
    for (const TechniqueId *id = techniques_in_order(BY_EASE); *id != technique; id++)
        techniques_add(&easier, *id);
    easier = techniques_minus(easier, techniques_listed(techniques[technique]->stand_ins));
    ck_assert_int_eq(ending_with(&last->exercise->puzzle, easier), ENDING_STUCK);
    techniques_add(&easier, technique);
    ck_assert_int_eq(ending_with(&last->exercise->puzzle, easier), ENDING_SOLVED);
}
END_TEST

START_TEST(small_grids_have_lessons_of_their_own_size)
{
    const BankKind kind = (BankKind[]){BANK_4X4, BANK_6X6, BANK_6X6_TALL}[_i];
    Notation notation = default_notation();
    Topic topics[COURSE_LENGTH];
    int length = list_lessons(kind, topics);
    ck_assert_int_ge(length, kind == BANK_4X4 ? 5 : 20);
    for (int i = 0; i < length; i++) {
        g_autoptr(Lesson) lesson = lesson_new(kind, topics[i], &notation);
        ck_assert_int_ge(lesson_length(lesson), 4);
        for (int k = 0; k < lesson_length(lesson); k++)
            ck_assert_int_eq(lesson_page(lesson, k)->explanation->before.geometry->size,
                             bank_grid_size(kind));
    }
    g_autofree char *refusal = topic_refusal(technique_topic(JELLYFISH), kind);
    assert_contains(refusal, "too small for Jellyfish");
}
END_TEST

static const struct {
    const char *lesson, *words;
} teachings[] = {
    {"skyscraper", "A strong link joins"},
    {"x-chain", "A weak link joins"},
    {"finned-swordfish", "A fin is a place in the base"},
    {"multi-coloring", "opposite colours when exactly one"},
    {"hidden-rectangle", "A deadly pattern is some cells"},
    {"death-blossom", "An almost locked set is some cells"},
    {"chain", "- is a weak link"},
    {"als-xz", "(7=456) is an almost locked set"},
    {"windoku", "hold each digit three times"},
    {"pencil-marks", "Snyder"},
};

START_TEST(a_lesson_explains_the_words_that_it_uses)
{
    g_autofree char *text = lesson_as_text(course_topic(place_of_lesson(teachings[_i].lesson)));
    assert_contains(text, teachings[_i].words);
}
END_TEST

START_TEST(a_diagram_of_one_digit_shows_nothing_else)
{
    Notation notation = default_notation();
    g_autoptr(Example) example = first_example(X_WING);
    g_autoptr(Diagram) diagram = diagram_new(example, &notation);
    const Position *bare = &diagram->position;
    ck_assert_int_eq(bare->open_count, 81);
    ck_assert_uint_eq(position_digits_in(bare, bare->geometry->all_cells), bit(diagram->digit));
    ck_assert_int_eq(cells_count(bare->holders[diagram->digit]),
                     4 + example->step->elimination_count);
}
END_TEST

START_TEST(locked_candidates_is_shown_every_way)
{
    g_autofree char *text = lesson_as_text(family_topic(FAMILY_LOCKED));
    const char *const parts[] = {"Why pointing must be true",
                                 "Why claiming must be true",
                                 "Case 2 of",
                                 "Pointing on paper",
                                 "Claiming on paper",
                                 "You have a new digit",
                                 "Pointing along a column",
                                 "A column that claims",
                                 "The same rule on a 6x6",
                                 "Quiz 4",
                                 "A whole puzzle",
                                 "Find one yourself"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        ck_assert_msg(strstr(text, parts[i]), "the lesson lacks: %s", parts[i]);
}
END_TEST

START_TEST(a_worked_example_is_new_to_the_reader)
{
    Notation notation = default_notation();
    g_autoptr(Lesson) earlier =
        lesson_new(BANK_9X9, family_topic(techniques[_i]->family), &notation);
    g_autoptr(Lesson) later = lesson_new(BANK_9X9, technique_topic((TechniqueId)_i), &notation);
    for (int i = 0; i < lesson_length(later); i++) {
        const LessonPage *page = lesson_page(later, i);
        if (page->kind != PAGE_POSITION || page->is_for_paper)
            continue;
        for (int k = 0; k < lesson_length(earlier); k++) {
            const LessonPage *met = lesson_page(earlier, k);
            ck_assert(met->is_for_paper ||
                      memcmp(page->explanation->before.values, met->explanation->before.values,
                             sizeof met->explanation->before.values) != 0);
        }
    }
}
END_TEST

START_TEST(the_grave_is_first_shown_with_one_odd_cell)
{
    g_autoptr(Example) example = deck_deal(&(Deck){.technique = BUG}, ANY_FORM, is_plain);
    ck_assert_int_eq(example->step->placement_count, 1);
    g_autofree char *text = lesson_as_text(technique_topic(BUG));
    ck_assert_ptr_null(strstr(text, "may hold anything"));
}
END_TEST

START_TEST(paper_keeps_only_the_marks_that_the_grid_does_not_explain)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    puzzle.erased[0] = bit(4);
    Position real;
    Position paper;
    position_start(&real, &puzzle);
    paper = position_as_on_paper(&real);
    FOR_EACH_CELL (cell, real.geometry->all_cells) {
        ck_assert_int_eq(paper.values[cell], real.values[cell]);
        ck_assert_uint_eq(paper.candidates[cell], cell == 0 ? bit(3) | bit(7) : 0);
    }
}
END_TEST

START_TEST(lessons_use_the_chosen_symbols)
{
    Notation notation = {.symbols = symbols_of_kind(SYMBOLS_LETTERS)};
    g_autoptr(Lesson) lesson = lesson_new(BANK_9X9, technique_topic(NAKED_PAIR), &notation);
    assert_contains(beat_at(lesson_page(lesson, 0)->explanation, 1)->words->text->str, "B and E");
}
END_TEST

START_TEST(a_listener_hears_each_diagram_and_the_candidates_of_an_exercise)
{
    g_autofree char *text = lesson_as_text(technique_topic(POINTING));
    ck_assert(g_regex_match_simple("^The pattern\\n(Drawn in row .*\\n)*Drawn in .*: crossed \\d",
                                   text, G_REGEX_MULTILINE, 0));
    g_autofree char *on_paper = lesson_as_text(technique_topic(HIDDEN_SINGLE));
    assert_contains(on_paper, "\nA worked example\nRow 1: ");
    ck_assert(g_regex_match_simple("^Exercise 1\\n(Row \\d: .*\\n){9}Candidates in row", text,
                                   G_REGEX_MULTILINE, 0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_suite("lesson", &suite);
    tcase_add_test(tests, the_course_has_each_topic_once_and_goes_by_ease);
    tcase_add_loop_test(tests, every_lesson_is_whole, 0, COURSE_LENGTH);
    tcase_add_loop_test(tests, a_page_that_asks_does_not_show_its_answer, 0, COURSE_LENGTH);
    tcase_add_loop_test(tests, the_whole_puzzle_needs_its_technique_and_nothing_harder, 0,
                        TECHNIQUE_COUNT);
    tcase_add_loop_test(tests, small_grids_have_lessons_of_their_own_size, 0, 3);
    tcase_add_loop_test(tests, a_lesson_explains_the_words_that_it_uses, 0,
                        G_N_ELEMENTS(teachings));
    tcase_add_test(tests, a_diagram_of_one_digit_shows_nothing_else);
    tcase_add_test(tests, locked_candidates_is_shown_every_way);
    tcase_add_loop_test(tests, a_worked_example_is_new_to_the_reader, 0, TECHNIQUE_COUNT);
    tcase_add_test(tests, the_grave_is_first_shown_with_one_odd_cell);
    tcase_add_test(tests, paper_keeps_only_the_marks_that_the_grid_does_not_explain);
    tcase_add_test(tests, lessons_use_the_chosen_symbols);
    tcase_add_test(tests, a_listener_hears_each_diagram_and_the_candidates_of_an_exercise);
    return suite;
}

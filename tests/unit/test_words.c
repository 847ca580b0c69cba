// What every explanation owes its reader, on seeded random puzzles, and the naming of things.
#include "support/support.h"

#include "bank/exercise.h"
#include "words/set_words.h"

static const struct {
    int box_rows, box_columns, puzzles;
} shapes[] = {{2, 3, 40}, {3, 3, 60}, {3, 4, 1}};

enum {
    STEPS_A_TECHNIQUE = 25 // enough to meet its variants; more only cost time
};

static bool has_word(const char *sentence, const char *word)
{
    g_auto(GStrv) words = g_strsplit_set(sentence, " ,.:;()", -1);
    return g_strv_contains((const char *const *)words, word);
}

static bool names_candidate(const char *text, const Geometry *geometry, Candidate candidate)
{
    Notation notation = default_notation();
    Label cell = cell_label(&notation, geometry, candidate_cell(candidate));
    g_auto(GStrv) sentences = g_strsplit(text, ". ", -1);
    for (char **sentence = sentences; *sentence; sentence++) {
        if (has_word(*sentence, cell.text) &&
            has_word(*sentence, notation.symbols.text[candidate_digit(candidate)]))
            return true;
    }
    return false;
}

// A name that was never given stays in braces, and an empty list leaves a gap.
static bool is_whole(const char *text)
{
    return g_str_has_suffix(text, ".") && !strpbrk(text, "{}") && *text != ' ' &&
           !strstr(text, "  ") && !strstr(text, " .") && !strstr(text, " ,");
}

static const char *fault_in_legend(const Scene *scene)
{
    int entries[ROLE_COUNT] = {0};
    for (int i = 0; i < scene->legend_count; i++) {
        if (!*scene->legend[i].text || strchr(scene->legend[i].text, '{'))
            return "a legend entry has no words, or a placeholder";
        entries[scene->legend[i].role]++;
    }
    for (Role mark = ROLE_REASON; mark <= ROLE_MISTAKE; mark++) {
        if (entries[mark] != (memchr(scene->marks, (int)mark, sizeof scene->marks) != NULL))
            return "a legend does not name each mark of its picture once";
    }
    // Where two named tints cross, the overlap explains itself.
    entries[ROLE_OVERLAP] += entries[ROLE_FIRST] + entries[ROLE_SECOND] + entries[ROLE_THIRD] > 1;
    for (Role tint = ROLE_FIRST; is_tint(tint); tint++) {
        if (!entries[tint] && memchr(scene->tints, (int)tint, sizeof scene->tints))
            return "a legend does not name each tint of its picture";
    }
    return NULL;
}

static const char *fault_in_words(const Step *step, const Explanation *explanation,
                                  const char *summary)
{
    const Geometry *geometry = explanation->before.geometry;
    for (int i = 0; i < beat_count(explanation); i++) {
        if (!is_whole(beat_at(explanation, i)->words->text->str))
            return "a beat is not made of whole sentences";
    }
    for (int i = 0; i < step->elimination_count; i++) {
        if (!names_candidate(summary, geometry, step->eliminations[i]))
            return "an elimination is not named";
    }
    for (int i = 0; i < step->placement_count; i++) {
        if (!names_candidate(summary, geometry, step->placements[i]))
            return "a placement is not named";
    }
    if (step->deadly_count && !strstr(summary, "one solution"))
        return "the uniqueness assumption is not stated";
    return g_str_has_prefix(summary, "So ") ? "the summary leans on the argument" : NULL;
}

static void assert_well_told(const Step *step, const Position *position)
{
    Notation notation = default_notation();
    g_autoptr(Explanation) explanation = explain_step(step, position, &notation);
    g_autoptr(Prose) summary = explanation_summary(explanation);
    g_autofree Scene *scene = g_new(Scene, 1);
    const char *fault = fault_in_words(step, explanation, summary->text->str);
    for (int beat = WHOLE_FIGURE; !fault && beat < beat_count(explanation); beat++) {
        explanation_scene(explanation, beat, scene);
        fault = fault_in_legend(scene);
    }
    if (fault)
        ck_abort_msg("%s, %s: %.1500s", explanation->title, fault, summary->text->str);
}

// Lists the steps of the techniques that are not yet `told` often enough.
static void tell_available(const Walk *walk, const Position *position, int told[TECHNIQUE_COUNT])
{
    StepQuery query = {.unique = unique_definition(&walk->diagnosis)};
    FOR_EACH_TECHNIQUE (technique, all_techniques())
        if (told[technique] < STEPS_A_TECHNIQUE)
            techniques_add(&query.techniques, technique);
    g_autoptr(StepList) steps = step_list_new();
    solver_list(walk->solver, position, &query, steps);
    for (int i = 0; i < step_list_length(steps); i++) {
        assert_well_told(step_list_at(steps, i), position);
        told[step_list_at(steps, i)->technique]++;
    }
}

START_TEST(every_explanation_is_whole_and_names_its_conclusions)
{
    const Geometry *geometry = geometry_for_box(shapes[_i].box_rows, shapes[_i].box_columns);
    int told[TECHNIQUE_COUNT] = {0};
    Random random = {49};
    for (int n = 0; n < shapes[_i].puzzles; n++) {
        Puzzle puzzle = random_puzzle(geometry, &random);
        g_autoptr(Walk) walk = walk_new(&puzzle, &(WalkOptions){.allowed = default_techniques()});
        walk_finish(walk, NULL);
        Position position = walk->start;
        for (int i = 0; i < walk_length(walk); i++) {
            const Step *step = walk_step(walk, i);
            assert_well_told(step, &position);
            told[step->technique]++;
            if (geometry->size <= 9 && (i >= walk_length(walk) / 3 || !is_single(step->technique)))
                tell_available(walk, &position, told);
            step_apply(step, &position);
        }
    }
    ck_assert_int_gt(told[HIDDEN_SINGLE], 0);
}
END_TEST

// Random puzzles never meet the rare techniques, or those of the variants.
START_TEST(every_technique_is_well_told_in_its_exercises)
{
    g_autoptr(Solver) solver = solver_new();
    Exercise exercise;
    int told = 0;
    for (; told < 3 && exercise_at(_i, BANK_9X9, told, &exercise); told++) {
        const StepQuery query = {.techniques = techniques_of(_i),
                                 .unique = &exercise.diagnosis.definition};
        const Step *step = solver_easiest(solver, &exercise.position, &query);
        ck_assert_ptr_nonnull(step);
        assert_well_told(step, &exercise.position);
    }
    ck_assert_int_gt(told, 0);
}
END_TEST

static Teller begin_on_empty_grid(int box_side, const Notation *notation)
{
    Puzzle puzzle;
    Position position;
    puzzle_clear(&puzzle, geometry_for_box(box_side, box_side));
    position_start(&position, &puzzle);
    Teller teller = teller_begin("", &position, notation);
    begin_beat(&teller);
    return teller;
}

START_TEST(houses_of_one_kind_share_their_noun)
{
    Notation notation = default_notation();
    Teller teller = begin_on_empty_grid(3, &notation);
    const int houses[] = {
        house_id(teller.geometry, COLUMN, 4), house_id(teller.geometry, COLUMN, 5),
        house_id(teller.geometry, COLUMN, 7), house_id(teller.geometry, BLOCK, 0)};
    name_houses(&teller, "alike", houses, 3, JOIN_AND, ROLE_PLAIN);
    name_houses(&teller, "mixed", houses + 2, 2, JOIN_AND, ROLE_PLAIN);
    name_count(&teller, "count", 3);
    say(&teller, "{alike} are {count}, unlike {mixed}.");
    g_autoptr(Explanation) explanation = teller.explanation;
    ck_assert_str_eq(beat_at(explanation, 0)->words->text->str,
                     "Columns 5, 6 and 8 are three, unlike column 8 and block 1.");
}
END_TEST

START_TEST(the_article_suits_the_sound_of_a_symbol)
{
    Notation notation = default_notation();
    Teller teller = begin_on_empty_grid(3, &notation);
    const char *const symbols[] = {"8", "1", "F", "f", "b", "u"};
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        name_text(&teller, "digit", symbols[i], ROLE_PLAIN);
        say(&teller, "A {digit}.");
    }
    g_autoptr(Explanation) explanation = teller.explanation;
    ck_assert_str_eq(beat_at(explanation, 0)->words->text->str, "An 8. A 1. An F. An f. A b. A u.");
}
END_TEST

START_TEST(a_hiragana_symbol_is_quoted)
{
    Notation notation = default_notation();
    g_strlcpy(notation.symbols.text[0], "は", sizeof notation.symbols.text[0]);
    g_strlcpy(notation.symbols.text[1], "ハ", sizeof notation.symbols.text[1]);
    Teller teller = begin_on_empty_grid(3, &notation);
    name_digits(&teller, "digits", 3, JOIN_OR);
    say(&teller, "{digits}");
    g_autoptr(Explanation) explanation = teller.explanation;
    ck_assert_str_eq(beat_at(explanation, 0)->words->text->str, "「は」 or ハ");
}
END_TEST

START_TEST(a_set_is_never_called_by_a_digit)
{
    Notation notation = default_notation();
    Teller usual = begin_on_empty_grid(3, &notation);
    Teller large = begin_on_empty_grid(4, &notation);
    ck_assert_int_eq(set_tag(&usual, 0), 'A');
    ck_assert_int_eq(set_tag(&large, 0), 'H');
    ck_assert_int_eq(set_tag(&large, 1), 'I');
    explanation_free(usual.explanation);
    explanation_free(large.explanation);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("words", &suite);
    tcase_add_loop_test(cases, every_explanation_is_whole_and_names_its_conclusions, 0,
                        G_N_ELEMENTS(shapes));
    tcase_add_test(cases, houses_of_one_kind_share_their_noun);
    tcase_add_test(cases, the_article_suits_the_sound_of_a_symbol);
    tcase_add_test(cases, a_hiragana_symbol_is_quoted);
    tcase_add_test(cases, a_set_is_never_called_by_a_digit);
    tcase_add_loop_test(cases, every_technique_is_well_told_in_its_exercises, 0, TECHNIQUE_COUNT);
    return suite;
}

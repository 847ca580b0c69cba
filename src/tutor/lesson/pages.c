#include "tutor/lesson/pages.h"

#include "solve/explain.h"
#include "tutor/lesson/cases.h"
#include "tutor/practice/task.h"

Teller begin_page(const Author *author, PageKind kind, const char *heading,
                  const Position *position)
{
    Position empty;
    if (!position) {
        Puzzle puzzle;
        puzzle_clear(&puzzle, geometry_for_size(bank_grid_size(author->kind)));
        position_start(&empty, &puzzle);
    }
    Teller teller = teller_begin(heading, position ? position : &empty, author->notation);
    LessonPage *page = g_new(LessonPage, 1);
    *page =
        (LessonPage){.kind = kind, .heading = g_strdup(heading), .explanation = teller.explanation};
    g_ptr_array_add(author->lesson->pages, page);
    name_digit(&teller, "a", 1);
    name_digit(&teller, "b", teller.geometry->size / 2);
    name_digit(&teller, "c", 2 * (teller.geometry->size + 1) / 3);
    return teller;
}

static LessonPage *latest_page(const Author *author)
{
    return author->lesson->pages->pdata[lesson_length(author->lesson) - 1];
}

Teller begin_answer(const Author *author, Asking asks, const Position *position)
{
    Lesson *lesson = author->lesson;
    LessonPage *asking = latest_page(author);
    Teller teller = begin_page(author, asking->kind, asking->heading, position);
    asking->asks = asks;
    asking->answer = g_ptr_array_steal_index(lesson->pages, lesson->pages->len - 1);
    g_ptr_array_add(lesson->answers, asking->answer);
    return teller;
}

void set_exercise(const Author *author, const Exercise *exercise, TechniqueSet asked)
{
    latest_page(author)->exercise = g_memdup2(exercise, sizeof *exercise);
    latest_page(author)->asked = asked;
}

Teller begin_quiz_page(const Author *author, const Position *position)
{
    int number = 1;
    for (int i = 0; i < lesson_length(author->lesson); i++)
        number += lesson_page(author->lesson, i)->asks == ASKS_YES_OR_NO;
    g_autofree char *heading = g_strdup_printf(_("Quiz %d: right or wrong?"), number);
    return begin_page(author, PAGE_DIAGRAM, heading, position);
}

Teller begin_verdict(const Author *author, bool is_yes, const Position *position)
{
    latest_page(author)->is_yes = is_yes;
    return begin_answer(author, ASKS_YES_OR_NO, position);
}

void say_paragraphs(Teller *teller, const Paragraphs paragraphs)
{
    for (int i = 0; i < MAX_PARAGRAPHS && paragraphs[i]; i++) {
        begin_beat(teller);
        say(teller, _(paragraphs[i]));
    }
}

void name_technique_terms(Teller *teller, TechniqueId technique)
{
    name_count(teller, "count", techniques[technique]->order);
}

void add_words_page(const Author *author, const char *heading, const Paragraphs paragraphs)
{
    Teller teller = begin_page(author, PAGE_WORDS, heading, NULL);
    say_paragraphs(&teller, paragraphs);
}

void add_pattern_page(const Author *author, const char *heading, const Example *example)
{
    if (!example)
        return;
    g_autoptr(Diagram) diagram = diagram_new(example, author->notation);
    Teller teller = begin_page(author, PAGE_DIAGRAM, heading, &diagram->position);
    begin_beat(&teller);
    tell_omissions(&teller, diagram);
    show_no_places(&teller, example->step);
    retell(&teller, diagram->told, false);
}

// For two strong links: the ends that see each other, and those that the victims see.
static void tell_ends(Teller *teller)
{
    const Step *step = teller->step;
    int digit = step_only_digit(step);
    if (step->pattern.kind != PATTERN_CHAIN || step->truth_count != 2 || digit == NO_DIGIT)
        return;
    CellSet first = position_homes(teller->position, truth_house(step->truths[0]), digit);
    CellSet second = position_homes(teller->position, truth_house(step->truths[1]), digit);
    if (cells_count(first) != 2 || cells_count(second) != 2)
        return;
    FOR_EACH_CELL (one, first) {
        FOR_EACH_CELL (other, cells_and(second, teller->geometry->peers[one])) {
            CellSet near = cells_or(cells_of(one), cells_of(other));
            CellSet far = cells_minus(cells_or(first, second), near);
            bool are_seen = true;
            FOR_EACH_CELL (end, far)
                are_seen &= cells_within(step_losers(step), teller->geometry->peers[end]);
            if (!are_seen)
                continue;
            name_cells(teller, "near", near, JOIN_AND, ROLE_REASON);
            name_cells(teller, "far", far, JOIN_AND, ROLE_REASON);
            say(teller, _("Here the near ends are {near}, and the far ends are {far}."));
            return;
        }
    }
}

void add_why_page(const Author *author, const char *heading, const Example *example)
{
    if (!example)
        return;
    g_autoptr(Diagram) diagram = diagram_new(example, author->notation);
    Teller teller = begin_page(author, PAGE_DIAGRAM, heading, &diagram->position);
    teller.step = example->step;
    begin_beat(&teller);
    name_technique_terms(&teller, example->step->technique);
    tell_ends(&teller);
    say(&teller, _(techniques[example->step->technique]->why));
    show_no_places(&teller, example->step);
    redraw(&teller, diagram->told, TINT_ROLES | COLOR_ROLES);
    int marks = bookmark(&teller);
    redraw(&teller, diagram->told, ALL_ROLES & ~TINT_ROLES & ~COLOR_ROLES);
    // The cases bring their own marks; without them, the step's own stay to the end.
    int cases = bookmark(&teller);
    if (example->step->pattern.kind == PATTERN_COLORING) {
        tell_color_cases(&teller);
    } else if (tell_cases(&teller)) {
        for (int i = marks; i < cases; i++)
            stroke_at(teller.explanation, i)->last_beat = 0;
    }
}

void add_worked_page(const Author *author, const char *heading, const char *opening,
                     const Example *example)
{
    if (!example)
        return;
    const Position *position = &example->exercise.position;
    g_autoptr(Explanation) told = explain_step(example->step, position, author->notation);
    // Singles are met first, and found without pencil marks.
    bool is_on_paper = is_single(example->step->technique);
    const Position paper = position_as_on_paper(position);
    Teller teller = is_on_paper ? begin_page(author, PAGE_DIAGRAM, heading, &paper)
                                : begin_page(author, PAGE_POSITION, heading, position);
    teller.position = position;
    begin_beat(&teller);
    if (!opening)
        opening = is_on_paper ? _("Here is a real puzzle, as you would meet it on paper.")
                              : _("Here is a real puzzle, with all its candidates.");
    say(&teller, opening);
    // A step's own title may name its type.
    name_text(&teller, "technique", told->title, ROLE_PLAIN);
    if (!g_str_equal(told->title, _(techniques[example->step->technique]->name.title)))
        say(&teller, _("The technique to use is {technique}."));
    int start = bookmark(&teller);
    redraw(&teller, told, TINT_ROLES);
    withdraw_since(&teller, start);
    retell(&teller, told, !is_on_paper);
}

Teller begin_exercise(const Author *author, const Example *example)
{
    int number = 1;
    for (int i = 0; i < lesson_length(author->lesson); i++)
        number += lesson_page(author->lesson, i)->is_for_paper;
    g_autofree char *heading = g_strdup_printf(_("Exercise %d"), number);
    Teller teller = begin_page(author, PAGE_POSITION, heading, &example->exercise.position);
    latest_page(author)->is_for_paper = true;
    begin_beat(&teller);
    return teller;
}

void end_exercise(const Author *author, Teller *teller, const Example *example, TechniqueSet named,
                  TechniqueSet accepted)
{
    tell_task(teller, example, named);
    set_exercise(author, &example->exercise, accepted);
    Teller answer = begin_answer(author, ASKS_FOR_STEP, &example->exercise.position);
    tell_one_answer(&answer, example->step);
}

void add_exercise(const Author *author, Deck *deck, TechniqueSet named)
{
    g_autoptr(Example) example = deck_deal(deck, ANY_FORM, NULL);
    if (!example)
        return;
    Teller teller = begin_exercise(author, example);
    end_exercise(author, &teller, example, named, named);
}

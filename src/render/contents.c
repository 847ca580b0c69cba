#include "render/contents.h"

#include "base/gettext.h"
#include "solve/explain.h"

static bool are_plain_digits(const Symbols *symbols, int size)
{
    for (int digit = 0; digit < size; digit++) {
        if (g_ascii_strtoll(symbols->text[digit], NULL, 10) != digit + 1)
            return false;
    }
    return true;
}

char *puzzle_task(const Geometry *geometry, const Symbols *symbols)
{
    g_autoptr(Prose) task = prose_new();
    const bool has_digits = are_plain_digits(symbols, geometry->size);
    if (is_jigsaw(geometry))
        prose_add_sentence(
            task,
            has_digits
                ? _("Fill each row, column and outlined region so that it holds every digit once.")
                : _("Fill each row, column and outlined region so that it holds every symbol "
                    "once."));
    else
        prose_add_sentence(
            task, has_digits
                      ? _("Fill each row, column and block so that it holds every digit once.")
                      : _("Fill each row, column and block so that it holds every symbol once."));
    if (geometry->rules.variants & VARIANT_DIAGONAL)
        prose_add_sentence(task, _("Do the same for both diagonals."));
    if (geometry->rules.variants & VARIANT_WINDOKU)
        prose_add_sentence(task, _("Do the same for the four grey windows."));
    if (!has_digits)
        prose_add_sentence(task, _("The symbols:"));
    for (int digit = 0; digit < geometry->size && !has_digits; digit++) {
        prose_add(task, " ", -1, ROLE_PLAIN);
        prose_add(task, symbols->text[digit], -1, ROLE_PLAIN);
    }
    return g_strdup(task->text->str);
}

static Section *begin_document(Document *document, const char *title, const char *otherwise)
{
    return add_section(document, *title ? title : otherwise, ARRANGE_IN_TURN);
}

// Everyone knows the classic rules, so only a variant's are told.
static void add_start(Section *section, const char *heading, const Puzzle *puzzle,
                      bool needs_candidates, const Notation *notation)
{
    Panel *panel = add_puzzle_panel(section, heading, puzzle, needs_candidates, notation);
    if (puzzle->geometry->rules.variants) {
        g_autofree char *task = puzzle_task(puzzle->geometry, &notation->symbols);
        prose_add_sentence(add_paragraph(panel, 0), task);
    }
}

static Panel *add_explained(Document *document, Explanation *explanation, int number,
                            bool has_figure, const Notation *notation)
{
    Panel *panel = add_panel(section_at(document, 0), explanation->title, notation);
    panel->number = number;
    fill_panel(panel, document_keep(document, explanation), has_figure);
    return panel;
}

Document *document_of_start(const Walk *walk, const Notation *notation)
{
    const Puzzle *puzzle = &walk->puzzle;
    Document *document = document_new("step");
    add_start(begin_document(document, puzzle->title, _("Sudoku")),
              *puzzle->title ? puzzle->title : _("The puzzle"), puzzle,
              walk_draws_candidates(walk, -1), notation);
    return document;
}

Document *document_of_figure(Explanation *explanation, const char *title, const Notation *notation)
{
    Document *document = document_new("step");
    begin_document(document, title, _("Sudoku"));
    add_explained(document, explanation, 1, true, notation);
    return document;
}

// Returns the index of the step after it.
static int add_stop(Document *document, const Walk *walk, int index, Singles singles,
                    const Notation *notation)
{
    const bool is_minor =
        !techniques_any(walk->options.focus) && is_single(walk_step(walk, index)->technique);
    const int end = singles == SINGLES_APART ? index + 1 : walk_run_end(walk, index);
    const bool is_run = end > index + 1;
    Panel *panel =
        add_explained(document, (is_run ? explain_run : explain_stop)(walk, index, notation),
                      index + 1, !is_minor || singles != SINGLES_IN_WORDS, notation);
    panel->aside = is_run ? g_strdup_printf(_("steps %d to %d"), index + 1, end)
                          : g_strdup_printf(_("step %d"), index + 1);
    return end;
}

Document *document_of_walk(const Walk *walk, Singles singles, const Notation *notation)
{
    Document *document = document_new("step");
    add_start(begin_document(document, walk->puzzle.title, _("A sudoku, step by step")),
              _("The puzzle"), &walk->puzzle, walk_draws_candidates(walk, -1), notation);
    for (int i = 0; i < walk_length(walk);)
        i = walk_is_stop(walk, i) ? add_stop(document, walk, i, singles, notation) : i + 1;
    add_explained(document, explain_ending(walk, notation), walk_length(walk) + 1, true, notation);
    return document;
}

Document *document_of_deductions(const Walk *walk, const StepList *steps, const Notation *notation)
{
    Document *document = document_new("deduction");
    Section *section = begin_document(document, walk->puzzle.title, _("Every deduction"));
    add_start(section, _("The position"), &walk->puzzle, true, notation);
    const int count = step_list_length(steps);
    g_autofree char *total =
        count ? g_strdup_printf(PLURAL("%d deduction is available in this position.",
                                       "%d deductions are available in this position.", count),
                                count)
              : g_strdup(_("None of these techniques applies in this position."));
    prose_add_sentence(add_paragraph(panel_at(section, 0), 0), total);
    for (int i = 0; i < count; i++) {
        Explanation *explanation = explain_step(step_list_at(steps, i), &walk->start, notation);
        add_explained(document, explanation, i + 1, true, notation)->aside =
            g_strdup_printf(_("deduction %d"), i + 1);
    }
    return document;
}

static Panel *add_lesson_page(Section *section, const LessonPage *page, int *figures,
                              const Notation *notation)
{
    Panel *panel = add_panel(section, page->heading, notation);
    fill_panel(panel, page->explanation, page->kind != PAGE_WORDS);
    panel->number = panel->scene ? ++*figures : 0;
    panel->question = page->answer ? page : NULL;
    return panel;
}

Document *document_of_lesson(const Lesson *lesson, const Notation *notation)
{
    Document *document = document_new("figure");
    Section *pages = add_section(document, lesson->title, ARRANGE_IN_TURN);
    int figures = 0;
    for (int i = 0; i < lesson_length(lesson); i++)
        add_lesson_page(pages, lesson_page(lesson, i), &figures, notation);
    Section *answers =
        lesson->answers->len ? add_section(document, answers_title(), ARRANGE_IN_TURN) : NULL;
    for (guint i = 0; answers && i < pages->panels->len; i++) {
        Panel *panel = panel_at(pages, i);
        if (panel->question)
            panel->answer = add_lesson_page(answers, panel->question->answer, &figures, notation);
    }
    return document;
}

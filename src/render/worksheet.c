#include "render/worksheet.h"

#include "base/gettext.h"
#include "render/contents.h"
#include "solve/explain.h"

static const char *title_of(const SheetOptions *options)
{
    Topic topic;
    if (options->title)
        return options->title;
    return techniques_any(options->focus) && topic_for_techniques(options->focus, &topic)
               ? topic_title(topic)
               : _("Sudoku");
}

// A key that is apart has to say which sheet it is for.
static Section *add_key_section(Worksheet *worksheet, const char *title, Arrangement arrangement)
{
    Section *section =
        add_section(worksheet->key ? worksheet->key : worksheet->sheet, title, arrangement);
    section->subtitle = g_strdup(worksheet->key ? worksheet->grids->title : NULL);
    return section;
}

Worksheet *worksheet_new(const SheetOptions *options)
{
    Worksheet *worksheet = g_new(Worksheet, 1);
    *worksheet = (Worksheet){.options = *options,
                             .sheet = document_new("puzzle"),
                             .key = options->has_own_key ? document_new("puzzle") : NULL};
    worksheet->grids = add_section(worksheet->sheet, title_of(options), ARRANGE_LARGE_TILES);
    worksheet->grids->per_page = options->per_page;
    worksheet->grids->has_name_line = options->has_name_line;
    if (options->key != KEY_NONE)
        worksheet->solutions =
            add_key_section(worksheet, _("Answer key: solutions"), ARRANGE_SMALL_TILES);
    return worksheet;
}

void worksheet_free(Worksheet *worksheet)
{
    document_free(worksheet->sheet);
    document_free(worksheet->key);
    g_free(worksheet);
}

// A puzzle without one solution keeps its place, and the key says what is wrong with it.
static void add_solution(Section *solutions, const char *name, const Walk *walk,
                         const Notation *notation)
{
    Puzzle solved = walk->puzzle;
    const bool is_sound = unique_definition(&walk->diagnosis) != NULL;
    for (int cell = 0; is_sound && cell < solved.geometry->cell_count; cell++)
        solved.values[cell] = walk->diagnosis.found[0].values[cell];
    Panel *panel = add_puzzle_panel(solutions, name, &solved, false, notation);
    if (!is_sound)
        prose_add_sentence(add_paragraph(panel, 0),
                           _("This puzzle does not have exactly one solution."));
}

static int step_to_find(const Walk *walk)
{
    int hardest = -1;
    for (int i = 0; i < walk_length(walk); i++) {
        const Step *step = walk_step(walk, i);
        if (has_technique(walk->options.focus, step->technique))
            return i;
        if (!is_single(step->technique) &&
            (hardest < 0 || step->rating > walk_step(walk, hardest)->rating))
            hardest = i;
    }
    return techniques_any(walk->options.focus) ? -1 : hardest;
}

static void add_key_step(Worksheet *worksheet, const char *name, const Walk *walk,
                         const Notation *notation)
{
    const int index = step_to_find(walk);
    if (index < 0)
        return;
    if (!worksheet->steps)
        worksheet->steps =
            add_key_section(worksheet, _("Answer key: the step to find"), ARRANGE_IN_TURN);
    Position before;
    walk_position(walk, index, &before);
    g_autoptr(Explanation) explanation = explain_step(walk_step(walk, index), &before, notation);
    Panel *panel = add_panel(worksheet->steps, name, notation);
    fill_panel(panel, explanation, true);
    panel->aside = g_strdup(explanation->title);
    panel->explanation = NULL;
}

static void add_task(Panel *grid, const Walk *walk)
{
    const Geometry *geometry = walk->puzzle.geometry;
    const bool is_exercise = puzzle_is_begun(&walk->puzzle) && techniques_any(walk->options.focus);
    Prose *words = add_paragraph(grid, 0);
    if (!is_exercise || geometry->rules.variants) {
        g_autofree char *task = puzzle_task(geometry, &grid->notation.symbols);
        prose_add(words, task, -1, ROLE_PLAIN);
    }
    if (is_exercise)
        prose_add_sentence(words, _("Find the next step in each position."));
}

void worksheet_add(Worksheet *worksheet, const Walk *walk, const Notation *notation)
{
    const int number = (int)worksheet->grids->panels->len + 1;
    g_autofree char *name = *walk->puzzle.title
                                ? g_strdup_printf("%d. %s", number, walk->puzzle.title)
                                : g_strdup_printf(_("Puzzle %d"), number);
    Panel *grid = add_puzzle_panel(worksheet->grids, name, &walk->puzzle,
                                   puzzle_is_begun(&walk->puzzle), notation);
    add_task(grid, walk);
    if (walk->grade.ending == ENDING_SOLVED)
        grid->aside = g_strdup_printf("%s %s", _(level_name(level_of(walk->grade.rating))),
                                      rating_label(walk->grade.rating).text);
    if (worksheet->solutions)
        add_solution(worksheet->solutions, name, walk, notation);
    if (worksheet->options.key == KEY_FIGURES)
        add_key_step(worksheet, name, walk, notation);
}

static const char *task_at(const Section *grids, guint index)
{
    return paragraph_at(panel_at(grids, index)->paragraphs, 0)->words->text->str;
}

// A task that all the puzzles share is said once, at the top.
void worksheet_finish(Worksheet *worksheet)
{
    Section *grids = worksheet->grids;
    for (guint i = 1; i < grids->panels->len; i++) {
        if (!g_str_equal(task_at(grids, i), task_at(grids, 0)))
            return;
    }
    grids->subtitle = g_strdup(task_at(grids, 0));
    for (guint i = 0; i < grids->panels->len; i++)
        g_array_set_size(panel_at(grids, i)->paragraphs, 0);
}

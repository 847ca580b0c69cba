// A solve, a hint or the deductions of a position as a document; and sheets of one's own puzzles.
#include "cli/run/picture.h"
#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "cli/modes/request.h"
#include "cli/publish/sheet.h"
#include "cli/run/progress_bar.h"
#include "tutor/game/hint.h"

// The step that is asked for, or else the first beyond singles, or else the first. -1 for none.
static int step_to_draw(Walk *walk, const Options *options)
{
    if (options->step)
        return options->step <= walk_length(walk) ? options->step - 1 : -1;
    if (techniques_any(walk->options.focus))
        return walk_next_stop(walk, 0, NULL);
    for (int i = 0; walk_next_stop(walk, i, NULL) >= 0; i++) {
        if (!is_single(walk_step(walk, i)->technique))
            return i;
    }
    return walk_length(walk) ? 0 : -1;
}

// Only someone who counts the steps can follow a word about another step.
static Explanation *explain_alone(const Walk *walk, int index, bool is_numbered,
                                  const Notation *notation)
{
    if (index < 0)
        return explain_ending(walk, notation);
    Position before;
    walk_position(walk, index, &before);
    return is_numbered ? explain_walk_step(walk, index, &before, notation)
                       : explain_step(walk_step(walk, index), &before, notation);
}

static Document *figure_of_walk(Walk *walk, const Options *options, const Notation *notation)
{
    const int index = step_to_draw(walk, options);
    Explanation *explanation = explain_alone(walk, index, options->step, notation);
    if (explanation->note->text->len)
        report_at(PROGRAM_NAME, 0, "%s", explanation->note->text->str);
    Document *document = document_of_figure(explanation, walk->puzzle.title, notation);
    panel_at(section_at(document, 0), 0)->number = (index < 0 ? walk_length(walk) : index) + 1;
    return document;
}

static Document *document_for_walk(Walk *walk, const Options *options, const Notation *notation)
{
    const bool is_figure = options->format == FORMAT_SVG || options->format == FORMAT_PNG;
    if (options->mode == MODE_ALL) {
        g_autoptr(StepList) steps = requested_steps(options, walk);
        if (step_list_length(steps) || ending_before_steps(&walk->diagnosis) == ENDING_NOT_YET)
            return document_of_deductions(walk, steps, notation);
        return document_of_figure(explain_ending(walk, notation), walk->puzzle.title, notation);
    }
    if (options->has[OPTION_STEP] && !options->step)
        return document_of_start(walk, notation);
    if (options->step || (is_figure && !writes_own_files(options)))
        return figure_of_walk(walk, options, notation);
    walk_finish(walk, NULL);
    const Singles together = options->format == FORMAT_HTML ? SINGLES_IN_RUNS : SINGLES_IN_WORDS;
    return document_of_walk(walk, is_figure ? SINGLES_APART : together, notation);
}

// NULL if the entry is refused.
static Document *document_for(const Options *options, Entry *entry, Ending *ending)
{
    G_GNUC_UNUSED g_autoptr(Activity) activity = activity_start(_("Working"));
    const Notation notation = entry_notation(entry, options);
    if (options->mode == MODE_HINT) {
        g_autoptr(Hint) hint = hint_for_puzzle(&entry->puzzle, &options->walk);
        hint_search(hint, NULL);
        *ending = hint_ending(hint);
        return document_of_figure(
            explain_hint(hint, HINT_WHERE + options->choice[OPTION_HINT], &notation),
            entry->puzzle.title, &notation);
    }
    g_autoptr(Walk) walk = requested_walk(options, entry);
    if (!walk)
        return NULL;
    Document *document = document_for_walk(walk, options, &notation);
    *ending = ending_to_report(walk);
    return document;
}

ExitStatus run_document(const Options *options, Input *input)
{
    Entry entry;
    ExitStatus status = STATUS_DONE;
    if (!input_next(input, &entry, &status))
        return STATUS_TROUBLE;
    Ending ending = ENDING_NOT_YET;
    g_autoptr(Document) document = document_for(options, &entry, &ending);
    if (!document)
        return report_entry(input, &entry);
    const ExitStatus written = draw_document(options, document);
    const ExitStatus fault = report_ending(input_name(input), entry.report.line, ending);
    if (written == STATUS_DONE && !input_is_typed(input) && input_read(input, &entry))
        report_at(input_name(input), 0,
                  _("only the first puzzle is drawn; choose another with --puzzle N"));
    return MAX(status, MAX(written, fault));
}

static void release_puzzle(void *element)
{
    geometry_release(((SheetPuzzle *)element)->puzzle.geometry);
}

// With a puzzle missing, the others would not have the numbers that their owner expects.
ExitStatus run_worksheet(const Options *options, Input *input)
{
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(SheetPuzzle));
    g_array_set_clear_func(puzzles, release_puzzle);
    ExitStatus status = STATUS_DONE;
    for (Entry entry; input_next(input, &entry, &status);) {
        const SheetPuzzle next = {entry.puzzle, entry_notation(&entry, options), entry.report.line};
        geometry_hold(next.puzzle.geometry);
        g_array_append_val(puzzles, next);
        if (!check_sheet_size(puzzles->len))
            return STATUS_TROUBLE;
    }
    if (status == STATUS_TROUBLE || !puzzles->len)
        return STATUS_TROUBLE;
    G_GNUC_UNUSED g_autoptr(Activity) activity = activity_start(_("Drawing"));
    return write_sheet(options, puzzles, input_name(input));
}

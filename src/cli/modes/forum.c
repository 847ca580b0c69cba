// What goes into a forum post or another solver: a solve as a log, and a position as text.
#include "cli/modes/modes.h"
#include "cli/modes/request.h"
#include "format/save.h"
#include "solve/explain.h"

static void add_line(GString *out, const Explanation *explanation, int number)
{
    g_autofree char *line = log_line(explanation);
    g_string_append_printf(out, "%s%d. %s", out->len ? "\n" : "", number, line);
}

static void log_walk(GString *out, Walk *walk, const Options *options, const Notation *notation)
{
    walk_finish(walk, NULL);
    int end = walk_length(walk);
    while (walk->ending == ENDING_SOLVED && end > 0 &&
           is_single(walk_step(walk, end - 1)->technique))
        end--;
    const bool ends_in_singles = end > 0 && !options->step && !techniques_any(walk->options.focus);
    Position position = walk->start;
    for (int i = 0; i < (ends_in_singles ? end : walk_length(walk)); i++) {
        g_autoptr(Explanation) told = explain_step(walk_step(walk, i), &position, notation);
        if (options->step ? i == options->step - 1 : walk_is_stop(walk, i))
            add_line(out, told, i + 1);
        position = told->after;
    }
    // "Singles to the end."
    if (ends_in_singles && end < walk_length(walk))
        g_string_append(out, "\nstte");
}

Ending write_log(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver, GString *out)
{
    g_autoptr(Walk) walk = requested_walk(options, entry);
    if (!walk)
        return ENDING_NOT_YET;
    const Notation notation = entry_notation(entry, options);
    g_autoptr(StepList) steps = options->mode == MODE_ALL ? requested_steps(options, walk) : NULL;
    for (int i = 0; steps && i < step_list_length(steps); i++) {
        g_autoptr(Explanation) told = explain_step(step_list_at(steps, i), &walk->start, &notation);
        add_line(out, told, i + 1);
    }
    if (!steps)
        log_walk(out, walk, options, &notation);
    if (out->len && entry->number > 1 && !options->puzzle)
        g_string_prepend_c(out, '\n');
    return ending_to_report(walk);
}

Ending write_position(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver,
                      GString *out)
{
    Puzzle puzzle = entry->puzzle;
    Ending ending = ENDING_NOT_YET;
    if (options->step || techniques_any(options->walk.focus)) {
        g_autoptr(Walk) walk = requested_walk(options, entry);
        if (!walk)
            return ENDING_NOT_YET;
        const int index = options->step ? options->step - 1 : walk_next_stop(walk, 0, NULL);
        ending = ending_before_steps(&walk->diagnosis);
        if (ending != ENDING_NOT_YET)
            return ending;
        if (index < 0) {
            entry_refuse(entry, _("this solve has no step of that technique"));
            return ENDING_NOT_YET;
        }
        Position position;
        walk_position(walk, index, &position);
        position_to_puzzle(&position, &puzzle);
    }
    const Notation notation = entry_notation(entry, options);
    const SaveForm form = options->format == FORMAT_GRID ? SAVE_CANDIDATE_GRID : SAVE_LIBRARY_LINE;
    g_autofree char *text =
        save_puzzle(&puzzle, options->format == FORMAT_LINE ? SAVE_LINE : form, &notation.symbols);
    if (options->format == FORMAT_GRID && entry->number > 1 && !options->puzzle)
        g_string_append_c(out, '\n');
    g_string_append(out, g_strchomp(text));
    return ending;
}

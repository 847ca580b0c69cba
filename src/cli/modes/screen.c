// A walkthrough, --why or --all on the screen; without a puzzle, the start menu.
#include "cli/run/screen.h"
#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "cli/modes/request.h"
#include "tui/play/play.h"
#include "tui/start/menu.h"
#include "tui/walkthrough/walkthrough.h"

enum {
    MOST_REPORTED = 100
};

typedef struct {
    const Options *options;
    Input *input;
    GArray *unreadable; // of Entry: to be reported once the screen is gone
} Source;

static bool read_item(void *data, CollectionItem *item)
{
    const Source *source = data;
    Entry entry;
    if (!input_read(source->input, &entry))
        return false;
    if (entry.is_readable && source->options->mode == MODE_WHY)
        requested_question(source->options, &entry, &item->question);
    item->number = entry.number;
    item->is_readable = entry.is_readable;
    item->report = entry.report;
    if (entry.is_readable) {
        item->puzzle = entry.puzzle;
        item->symbols = entry_notation(&entry, source->options).symbols;
    } else if (source->unreadable->len < MOST_REPORTED) {
        g_array_append_val(source->unreadable, entry);
    }
    return true;
}

static ExitStatus report_unreadable(const Source *source)
{
    ExitStatus status = STATUS_DONE;
    for (guint i = 0; i < source->unreadable->len; i++)
        status = report_entry(source->input, &g_array_index(source->unreadable, Entry, i));
    return status;
}

static ExitStatus explain_input(Source *source)
{
    const Options *options = source->options;
    CollectionItem first = {0};
    while (!first.is_readable) {
        if (!read_item(source, &first))
            return STATUS_TROUBLE;
    }
    Tui *tui = open_screen(options, NULL);
    if (!tui)
        return STATUS_TROUBLE;
    if (source->unreadable->len) {
        const ReadReport *report = &g_array_index(source->unreadable, Entry, 0).report;
        tui_notify(tui, _("Line %ld was passed over: %s"), report->line, report->message);
    }
    Route route = {.focus = options->walk.focus,
                   .is_short = options->has[OPTION_SHORT],
                   .question = options->mode == MODE_WHY ? &first.question : NULL,
                   .step = options->step,
                   .opens_on_puzzle = options->has[OPTION_STEP] && !options->step,
                   .lists_deductions = options->mode == MODE_ALL,
                   .is_outermost = true,
                   .play = play_puzzle};
    g_autoptr(Collection) collection = collection_new(&first, read_item, source);
    Ending fault = walk_through_collection(tui, collection, &route);
    tui_close(tui);
    return status_of_ending(fault);
}

static ExitStatus run_start_menu(const Options *options)
{
    if (options->mode != MODE_WALK) {
        refuse_usage(_("give a file, a puzzle, '-' for standard input, or --example locked"));
        return STATUS_TROUBLE;
    }
    Tui *tui = open_screen(options, NULL);
    if (!tui)
        return STATUS_TROUBLE;
    start_menu(tui);
    tui_close(tui);
    return STATUS_DONE;
}

ExitStatus run_screen(const Options *options, Input *input)
{
    if (!input)
        return run_start_menu(options);
    if (!terminal_is_possible()) {
        Options as_text = *options;
        as_text.format = FORMAT_TEXT;
        return run_mode(&as_text, input);
    }
    g_autoptr(GArray) unreadable = g_array_new(FALSE, FALSE, sizeof(Entry));
    Source source = {options, input, unreadable};
    ExitStatus status = explain_input(&source);
    ExitStatus of_reading = report_unreadable(&source);
    return MAX(status, of_reading);
}

// --play and --review.
#include "tui/play/play.h"
#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "cli/run/screen.h"
#include "tutor/game/review.h"

// Mistakes can be played on, and mended; a puzzle without exactly one solution cannot.
static ExitStatus check_playable(const Input *input, const Entry *entry)
{
    Diagnosis diagnosis;
    diagnose(&entry->puzzle, &diagnosis);
    if (diagnosis.solutions == SOLUTIONS_ONE)
        return STATUS_DONE;
    return report_ending(input_name(input), entry->report.line, ending_unless_unique(&diagnosis));
}

ExitStatus run_play(const Options *options, Input *input)
{
    Entry entry;
    ExitStatus status = STATUS_DONE;
    if (input && !input_next(input, &entry, &status))
        return STATUS_TROUBLE;
    ExitStatus fault = input ? check_playable(input, &entry) : STATUS_DONE;
    if (fault != STATUS_DONE)
        return MAX(status, fault);
    Tui *tui = open_screen(options, input ? &entry : NULL);
    if (!tui)
        return STATUS_TROUBLE;
    if (input)
        play_puzzle(tui, &entry.puzzle);
    else
        choose_game(tui);
    tui_close(tui);
    return status;
}

static void write_explanation(GString *out, Explanation *explanation, const TextOptions *how)
{
    g_string_append_c(out, '\n');
    text_explanation(out, explanation, how);
    explanation_free(explanation);
}

// Every move in a line; then in full whatever the player did not find; and the summary.
static void write_review(GString *out, const Review *review, const TextOptions *how)
{
    const Notation *notation = &how->look.notation;
    const char *title = review->game->start.title;
    text_heading(out, *title ? title : _("Your moves"), how);
    text_paragraph(out, moment_label_key(), how);
    g_string_append_c(out, '\n');
    for (int i = 0; i < (int)review->moments->len; i++) {
        g_autofree char *label = moment_label(review_moment(review, i), notation);
        g_string_append_printf(out, "%s\n", label);
    }
    for (int i = 0; i < (int)review->moments->len; i++) {
        const Moment *moment = review_moment(review, i);
        if (moment->kind < MOMENT_GUESS)
            continue;
        Explanation *explanation = explain_moment(moment, notation);
        g_autofree char *verdict = explanation->title;
        explanation->title = g_strdup_printf(_("Move %d. %s"), moment->move, verdict);
        write_explanation(out, explanation, how);
    }
    write_explanation(out, explain_review(review, notation), how);
    g_autofree char *command = g_strdup_printf(_("To practise %s, use --practice=%s."),
                                               _(techniques[review->to_practice]->name.title),
                                               techniques[review->to_practice]->name.id);
    text_paragraph(out, command, how);
}

static void print_review(const Options *options, SavedGame *saved, Store *store)
{
    TextOptions how = text_options(options);
    if (how.look.notation.symbols.count < saved->game->start.geometry->size)
        how.look.notation.symbols = symbols_of_kind(SYMBOLS_DEFAULT);
    g_autoptr(Review) review = review_new(saved->game, NULL);
    review_count(review, saved, store);
    g_autoptr(GString) out = g_string_new(NULL);
    write_review(out, review, &how);
    fputs(out->str, stdout);
}

static void report_notices(Store *store)
{
    for (char *notice = store_take_notice(store); notice; notice = store_take_notice(store)) {
        report_trouble("%s", notice);
        g_free(notice);
    }
}

ExitStatus run_review(const Options *options, G_GNUC_UNUSED Input *input)
{
    g_autoptr(Store) store = store_open(NULL);
    g_autoptr(GPtrArray) games = finished_games(store, 1);
    if (games->len && options->format == FORMAT_TEXT)
        print_review(options, games->pdata[0], store);
    report_notices(store);
    if (!games->len)
        return report_trouble(_("there is no finished game to review; solve one with --play"));
    if (options->format == FORMAT_TEXT)
        return STATUS_DONE;
    Tui *tui = open_screen(options, NULL);
    if (!tui)
        return STATUS_TROUBLE;
    review_game(tui, games->pdata[0]);
    tui_close(tui);
    return STATUS_DONE;
}

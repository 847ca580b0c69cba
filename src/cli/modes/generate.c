// --generate.
#include "base/gettext.h"
#include "cli/modes/generate_request.h"
#include "cli/modes/modes.h"
#include "cli/modes/puzzle_line.h"
#include "cli/publish/sheet.h"
#include "cli/run/output.h"
#include "cli/run/pool.h"
#include "cli/run/progress_bar.h"
#include "generate/effort.h"
#include "generate/order.h"
#include "render/json.h"

#include <stdio.h>

enum {
    BACKLOG = 64,
    LONGEST_BOOKLET = 1000, // a longer series is written as it comes
};

// A puzzle as it will be written.
typedef struct {
    Offer offer;
    char *text;
    int effort; // only in a booklet
} Item;

typedef struct {
    const Options *options;
    Order *order;
    uint64_t next_index, end_index;
    GArray *booklet; // of Item, kept back to be sorted; NULL if there is no need
    const char *heading;
    ProgressBar bar;
} Series;

// Not in the Series, because an interruption may set it after that is gone.
static atomic_bool is_stopping;

static bool next_item(void *data, void *slot)
{
    Series *series = data;
    Item *item = slot;
    if (series->next_index == series->end_index)
        return false;
    item->offer.index = series->next_index++;
    return true;
}

static char *text_of(const Options *options, const Request *request, const Puzzle *puzzle,
                     Solver *solver)
{
    const Symbols *symbols = &options->notation.symbols;
    GString *text = g_string_new(NULL);
    if (has_bit(PUZZLE_FORMATS, options->format)) {
        append_puzzle(text, puzzle, symbols, options->format);
    } else if (options->format != FORMAT_PDF) {
        const Grade grade =
            rate_puzzle(solver, puzzle, &(StepQuery){.techniques = request->allowed});
        if (options->format == FORMAT_JSON)
            json_write_grade(text, puzzle, &grade);
        else
            append_csv_row(text, puzzle, symbols, &grade);
    }
    return g_string_free(text, FALSE);
}

static void clear_item(void *slot)
{
    Item *item = slot;
    offer_clear(&item->offer);
    g_free(g_steal_pointer(&item->text));
}

static void make_item(void *data, void *slot, Solver *solver)
{
    const Series *series = data;
    Item *item = slot;
    clear_item(item);
    order_search(series->order, solver, &item->offer);
    if (!item->offer.is_made)
        return;
    item->text =
        text_of(series->options, &series->order->shares[0].request, &item->offer.puzzle, solver);
    item->effort = series->booklet ? effort_of(&item->offer.puzzle) : 0;
}

static void print_item(Series *series, const Item *item)
{
    progress_bar_make_way(&series->bar);
    if (series->heading)
        fputs(g_steal_pointer(&series->heading), stdout);
    puts(item->text);
}

static void emit_item(void *data, void *slot)
{
    Series *series = data;
    Item *item = slot;
    if (!order_accept(series->order, &item->offer))
        return;
    if (series->booklet) {
        g_array_append_val(series->booklet, *item);
        *item = (Item){0};
    } else {
        print_item(series, item);
    }
}

static bool flush_and_show_progress(void *data)
{
    Series *series = data;
    Order *order = series->order;
    if (!output_flush() || atomic_load(&is_stopping))
        order_close(order);
    if (progress_bar_is_due(&series->bar)) {
        g_autofree char *label = g_strdup_printf(_("Searching: %d%% of the limit used"),
                                                 atomic_load(&order->first_percent));
        series->bar.label = label;
        progress_bar_show(&series->bar, order->made,
                          (double)order->made / (double)series->options->generate_count);
        series->bar.label = NULL;
    }
    return order_is_open(order);
}

// Each round asks for as many as are still missing, so no work is done past the last puzzle.
static void fill_order(Series *series)
{
    const Options *options = series->options;
    while (series->order->made < options->generate_count && order_is_open(series->order)) {
        const long missing = options->generate_count - series->order->made;
        series->end_index += (uint64_t)missing;
        pool_run(&(PoolTask){
            .jobs = (int)MIN(options->jobs, missing),
            .backlog = BACKLOG,
            .item_size = sizeof(Item),
            .data = series,
            .produce = next_item,
            .work = make_item,
            .emit = emit_item,
            .tick = flush_and_show_progress,
            .clear = clear_item,
        });
    }
    progress_bar_hide(&series->bar);
}

static int compare_efforts(gconstpointer a, gconstpointer b)
{
    return ((const Item *)a)->effort - ((const Item *)b)->effort;
}

static ExitStatus write_booklet(Series *series)
{
    g_array_sort(series->booklet, compare_efforts);
    g_autoptr(GArray) sheet = g_array_new(FALSE, FALSE, sizeof(SheetPuzzle));
    for (guint i = 0; i < series->booklet->len; i++) {
        const Item *item = &g_array_index(series->booklet, Item, i);
        const SheetPuzzle next = {item->offer.puzzle, series->options->notation, 0};
        if (series->options->format == FORMAT_PDF)
            g_array_append_val(sheet, next);
        else
            print_item(series, item);
    }
    G_GNUC_UNUSED g_autoptr(Activity) activity = sheet->len ? activity_start(_("Drawing")) : NULL;
    return sheet->len ? write_sheet(series->options, sheet, PROGRAM_NAME) : STATUS_DONE;
}

static void report_shortfalls(const Order *order)
{
    for (int i = 0; i < order->share_count; i++) {
        const Share *share = &order->shares[i];
        if (share->is_closed)
            report_at(PROGRAM_NAME, 0,
                      _("%s: gave up with %ld made, so the other kinds fill its places"),
                      _(share->name), share->made);
    }
    if (order->disguises)
        report_at(PROGRAM_NAME, 0,
                  _("few distinct puzzles of this kind turned up, so some repeat in disguise: %ld "
                    "of %ld"),
                  order->disguises, order->made);
}

static ExitStatus report_outcome(const Order *order, long count)
{
    if (order->made == count) {
        report_shortfalls(order);
        return STATUS_DONE;
    }
    if (order->is_exhausted)
        return report_trouble(PLURAL("found only %ld different puzzle of this kind",
                                     "found only %ld different puzzles of this kind", order->made),
                              order->made);
    return report_trouble(_("gave up with %ld of %ld made: such puzzles are very rare, or do not "
                            "exist; ask for less, or try another --seed"),
                          order->made, count);
}

ExitStatus run_generate(const Options *options, G_GNUC_UNUSED Input *input)
{
    Request request;
    if (!requested_puzzles(options, &request))
        return STATUS_TROUBLE;
    g_autoptr(Order) order = order_new(&request, options->has[OPTION_RATING], chosen_seed(options));
    g_autoptr(GArray) booklet = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(booklet, clear_item);
    const bool is_booklet =
        options->format == FORMAT_PDF ||
        (options->has[OPTION_RATING] && options->generate_count <= LONGEST_BOOKLET);
    Series series = {options, order, .booklet = is_booklet ? booklet : NULL,
                     .heading = heading_for(options->format), .bar = progress_bar_start()};
    output_defer_interruption(&is_stopping);
    fill_order(&series);
    if (is_booklet && write_booklet(&series) != STATUS_DONE)
        return STATUS_TROUBLE;
    // An interruption or a failed write is told when the output is closed.
    if (atomic_load(&is_stopping) || !output_flush())
        return STATUS_DONE;
    return report_outcome(order, options->generate_count);
}

#include "cli/run/batch.h"

#include "base/gettext.h"
#include "board/fingerprint.h"
#include "cli/run/output.h"
#include "cli/run/pool.h"
#include "cli/run/progress_bar.h"

#include <stdio.h>

enum {
    MOST_WAITING = 4096, // puzzles, however many cores there are
    LEAST_BACKLOG = 4
};

typedef struct {
    const Options *options;
    Input *input;
    BatchTask task;
    GHashTable *seen; // fingerprints, if it drops disguises
    long dropped, partly_compared;
    ProgressBar bar;
    long emitted;
    long line, line_count; // of the input; the count is 0 until it is needed
    ExitStatus status;
} Batch;

typedef struct {
    Entry entry;
    const Geometry *held; // the reader's hold on the puzzle's geometry; or NULL
    Ending ending;
    GString *line;
    Fingerprint fingerprint;
} Item;

static bool read_item(void *data, void *slot)
{
    const Batch *batch = data;
    Item *item = slot;
    const bool has_entry = input_read(batch->input, &item->entry);
    item->held = has_entry && item->entry.is_readable ? item->entry.puzzle.geometry : NULL;
    return has_entry;
}

static void work_on_item(void *data, void *slot, Solver *solver)
{
    const Batch *batch = data;
    Item *item = slot;
    item->line = item->line ? g_string_truncate(item->line, 0) : g_string_new(NULL);
    if (item->entry.is_readable)
        item->ending = batch->task.write_line(batch->options, &item->entry, solver, item->line);
    if (item->line->len)
        g_string_append_c(item->line, '\n');
    if (item->line->len && batch->seen)
        item->fingerprint = fingerprint_of(&item->entry.puzzle);
}

static void print_line(Batch *batch, const Item *item)
{
    if (batch->seen && !fingerprints_add(batch->seen, item->fingerprint)) {
        batch->dropped++;
        return;
    }
    batch->partly_compared += item->fingerprint.is_partial;
    progress_bar_make_way(&batch->bar);
    if (batch->task.heading)
        fputs(g_steal_pointer(&batch->task.heading), stdout);
    fwrite(item->line->str, 1, item->line->len, stdout);
}

static void emit_item(void *data, void *slot)
{
    Batch *batch = data;
    Item *item = slot;
    const Entry *entry = &item->entry;
    geometry_release(g_steal_pointer(&item->held));
    batch->emitted++;
    batch->line = MAX(batch->line, entry->report.line);
    if (item->line->len)
        print_line(batch, item);
    if (entry->is_readable && status_of_ending(item->ending) == STATUS_DONE)
        return;
    ExitStatus status = entry->is_readable ? report_ending(input_name(batch->input),
                                                           entry->report.line, item->ending)
                                           : report_entry(batch->input, entry);
    batch->status = MAX(batch->status, status);
}

// Lines tell how far the input has got only while each puzzle has its own. -1 if they do not.
static double share_done(Batch *batch)
{
    batch->line_count = batch->line_count ? batch->line_count : input_count_lines(batch->input);
    const long last = batch->line_count - 1;
    return batch->emitted <= batch->line && batch->line < last ? (double)batch->line / (double)last
                                                               : -1;
}

static bool flush_and_show_progress(void *data)
{
    Batch *batch = data;
    if (!output_flush())
        return false;
    if (progress_bar_is_due(&batch->bar))
        progress_bar_show(&batch->bar, batch->emitted, share_done(batch));
    return true;
}

static void clear_item(void *slot)
{
    const Item *item = slot;
    geometry_release(item->held);
    if (item->line)
        g_string_free(item->line, TRUE);
}

static void report_disguises(const Batch *batch)
{
    report_at(input_name(batch->input), 0,
              PLURAL("dropped %ld puzzle that repeats an earlier one, disguised or not",
                     "dropped %ld puzzles that repeat an earlier one, disguised or not",
                     batch->dropped),
              batch->dropped);
    if (batch->partly_compared)
        report_at(input_name(batch->input), 0,
                  _("a nearly full grid beyond 9x9 is recognised only if it is turned, mirrored or "
                    "relabelled"));
}

ExitStatus run_batch(const Options *options, Input *input, BatchTask task)
{
    g_autoptr(GHashTable) seen = task.drops_disguises ? fingerprints_new() : NULL;
    Batch batch = {options, input, task, seen, .bar = progress_bar_start()};
    batch.bar.is_enabled &= !input_is_typed(input);
    pool_run(&(PoolTask){
        .jobs = options->jobs,
        .backlog = CLAMP(MOST_WAITING / options->jobs, LEAST_BACKLOG, task.backlog),
        .item_size = sizeof(Item),
        .data = &batch,
        .produce = read_item,
        .work = work_on_item,
        .emit = emit_item,
        .tick = flush_and_show_progress,
        .clear = clear_item,
    });
    progress_bar_hide(&batch.bar);
    if (seen && g_hash_table_size(seen) && output_flush())
        report_disguises(&batch);
    return batch.status;
}

#include "cli/publish/sheet.h"

#include "base/gettext.h"
#include "base/safe_text.h"
#include "cli/options/values.h"
#include "cli/publish/files.h"
#include "cli/run/pool.h"
#include "render/worksheet.h"

#include <sys/stat.h>

enum {
    MOST_PUZZLES = 1000,
    BACKLOG = 8
};

bool check_sheet_size(long puzzles)
{
    return puzzles <= MOST_PUZZLES ||
           refuse_usage(_("a worksheet holds at most %d puzzles"), MOST_PUZZLES);
}

// NULL unless the key has a file of its own.
static const char *key_file(const Options *options)
{
    return options->key &&
                   g_regex_match_simple("\\.pdf$", options->key, G_REGEX_CASELESS | G_REGEX_RAW, 0)
               ? options->key
               : NULL;
}

// -1 for a name that is none of the kinds.
static int key_kind(const Options *options)
{
    return !options->key || key_file(options) ? KEY_FIGURES : find_choice(OPTION_KEY, options->key);
}

static bool are_one_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    g_autofree char *whole_a = g_canonicalize_filename(a, NULL);
    g_autofree char *whole_b = g_canonicalize_filename(b, NULL);
    return g_str_equal(whole_a, whole_b);
}

bool check_key(const Options *options)
{
    if (key_kind(options) < 0)
        return refuse_usage(
            _("--key takes figures, solutions, none, or a file name that ends in .pdf, not '%s'"),
            options->key);
    const char *path = key_file(options);
    if (path && (are_one_file(path, options->output ? options->output : "/dev/stdout") ||
                 (options->operand && are_one_file(path, options->operand))))
        return refuse_usage(_("--key needs a file of its own; give it another name"));
    return true;
}

typedef struct {
    const Options *options;
    const GArray *puzzles;
    const char *source;
    guint next;
    Worksheet *worksheet;
    ExitStatus status;
} SheetJob;

typedef struct {
    const SheetPuzzle *given;
    Walk *walk;
} Item;

static bool next_item(void *data, void *slot)
{
    SheetJob *job = data;
    if (job->next == job->puzzles->len)
        return false;
    ((Item *)slot)->given = &g_array_index(job->puzzles, SheetPuzzle, job->next++);
    return true;
}

// The solve by rating is the one that the printed level comes from, and that an exercise is made
// for. Only a key with figures needs a step that leads somewhere.
static void solve_item(void *data, void *slot, G_GNUC_UNUSED Solver *solver)
{
    const SheetJob *job = data;
    Item *item = slot;
    WalkOptions how = job->options->walk;
    if (job->worksheet->options.key != KEY_FIGURES || puzzle_is_begun(&item->given->puzzle))
        how.style = STYLE_BY_RATING;
    item->walk = walk_new(&item->given->puzzle, &how);
    walk_finish(item->walk, NULL);
}

static void add_item(void *data, void *slot)
{
    SheetJob *job = data;
    Item *item = slot;
    g_autoptr(Walk) walk = g_steal_pointer(&item->walk);
    worksheet_add(job->worksheet, walk, &item->given->notation);
    const ExitStatus status = report_ending(job->source, item->given->line, ending_to_report(walk));
    job->status = MAX(job->status, status);
}

static bool keep_going(G_GNUC_UNUSED void *data)
{
    return true;
}

ExitStatus write_sheet(const Options *options, const GArray *puzzles, const char *source)
{
    g_autofree char *title = options->title ? safe_text(options->title) : NULL;
    g_autoptr(Worksheet) worksheet = worksheet_new(&(SheetOptions){
        .title = title,
        .focus = options->walk.focus,
        .key = (KeyKind)key_kind(options),
        .has_own_key = key_file(options),
        .has_name_line = options->has[OPTION_NAME_LINE],
        .per_page = options->per_page,
    });
    SheetJob job = {options, puzzles, source, .worksheet = worksheet};
    pool_run(&(PoolTask){.jobs = MIN(options->jobs, (int)puzzles->len),
                         .backlog = BACKLOG,
                         .item_size = sizeof(Item),
                         .data = &job,
                         .produce = next_item,
                         .work = solve_item,
                         .emit = add_item,
                         .tick = keep_going});
    worksheet_finish(worksheet);
    g_autoptr(GString) sheet = make_pdf(options, worksheet->sheet);
    g_autoptr(GString) key = sheet && worksheet->key ? make_pdf(options, worksheet->key) : NULL;
    if (!sheet || (worksheet->key && !(key && write_result(key_file(options), key))))
        return STATUS_TROUBLE;
    write_result(NULL, sheet);
    return job.status;
}

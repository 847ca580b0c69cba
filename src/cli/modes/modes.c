#include "cli/modes/modes.h"

#include "cli/modes/puzzle_line.h"
#include "cli/run/picture.h"

enum {
    WALKS = 1 << MODE_WALK | 1 << MODE_WHY | 1 << MODE_ALL,
    TERMINAL = 1 << FORMAT_TEXT | 1 << FORMAT_SCREEN,
    TABLES = 1 << FORMAT_JSON | 1 << FORMAT_CSV,
    WALK_BACKLOG = 6, // the record of a very hard puzzle runs to a megabyte
};

typedef struct {
    unsigned modes, formats; // a bit each
    Runner *runner;
    LineWriter *writer; // in place of a runner, for a batch that explains each puzzle
} Run;

static const Run runs[] = {
    {WALKS, 1 << FORMAT_SCREEN, .runner = run_screen},
    {WALKS, 1 << FORMAT_TEXT, .writer = write_text},
    {WALKS, 1 << FORMAT_LOG, .writer = write_log},
    {WALKS, 1 << FORMAT_JSON, .writer = write_record},
    {WALKS | 1 << MODE_HINT, DOCUMENT_FORMATS, .runner = run_document},
    {1 << MODE_WALK, PUZZLE_FORMATS & ~(1 << FORMAT_TEXT), .writer = write_position},
    {1 << MODE_HINT, 1 << FORMAT_TEXT | 1 << FORMAT_JSON, .writer = write_hint},
    {1 << MODE_PLAY, 1 << FORMAT_SCREEN, .runner = run_play},
    {1 << MODE_REVIEW, TERMINAL, .runner = run_review},
    {1 << MODE_LEARN, TERMINAL | DOCUMENT_FORMATS, .runner = run_learn},
    {1 << MODE_PRACTICE, TERMINAL | DOCUMENT_FORMATS, .runner = run_practice},
    {1 << MODE_RATE, 1 << FORMAT_TEXT | TABLES, .runner = run_rate},
    {1 << MODE_GENERATE, PUZZLE_FORMATS | TABLES | 1 << FORMAT_PDF, .runner = run_generate},
    {1 << MODE_SHUFFLE, PUZZLE_FORMATS, .runner = run_shuffle},
    {1 << MODE_CANONICAL, PUZZLE_FORMATS, .runner = run_canonical},
    {1 << MODE_DISTINCT, PUZZLE_FORMATS, .runner = run_distinct},
    {1 << MODE_WORKSHEET, 1 << FORMAT_PDF, .runner = run_worksheet},
    {1 << MODE_LIST, 1 << FORMAT_TEXT | 1 << FORMAT_JSON, .runner = run_list},
    {1 << MODE_COMPLETION, 1 << FORMAT_TEXT, .runner = run_completion},
    {1 << MODE_HELP, 1 << FORMAT_TEXT, .runner = run_help},
    {1 << MODE_VERSION, 1 << FORMAT_TEXT, .runner = run_version},
};

static const Run *find_run(Mode mode, Format format)
{
    for (const Run *run = runs; run < runs + G_N_ELEMENTS(runs); run++) {
        if (has_bit(run->modes, mode) && has_bit(run->formats, format))
            return run;
    }
    return NULL;
}

bool mode_has_format(Mode mode, Format format)
{
    return find_run(mode, format) != NULL;
}

ExitStatus run_mode(const Options *options, Input *input)
{
    const Run *run = find_run(options->mode, options->format);
    return run->runner
               ? run->runner(options, input)
               : run_batch(options, input, (BatchTask){run->writer, .backlog = WALK_BACKLOG});
}

bool mode_reads_puzzles(Mode mode)
{
    return has_bit(option_table[OPTION_PUZZLE].modes, mode);
}

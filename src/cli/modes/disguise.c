// --shuffle, --canonical and --distinct. None of them solves, so any readable puzzle will do.
#include "base/gettext.h"
#include "board/minlex.h"
#include "cli/modes/modes.h"
#include "cli/modes/puzzle_line.h"
#include "cli/run/batch.h"
#include "generate/generate.h"

enum {
    DISGUISE_BACKLOG = 1024,
    LARGEST_CANONICAL = 9
};

static Ending write_unchanged(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver,
                              GString *line)
{
    const Notation notation = entry_notation(entry, options);
    append_puzzle(line, &entry->puzzle, &notation.symbols, options->format);
    return ENDING_NOT_YET;
}

static Ending write_with_title(const Options *options, Entry *entry, Solver *solver, GString *line)
{
    write_unchanged(options, entry, solver, line);
    if (options->format == FORMAT_TEXT && *entry->puzzle.title && !puzzle_is_begun(&entry->puzzle))
        g_string_append_printf(line, " # %s", entry->puzzle.title);
    return ENDING_NOT_YET;
}

static Ending write_shuffled(const Options *options, Entry *entry, Solver *solver, GString *line)
{
    Random random = random_for(options->seed, (uint64_t)entry->number);
    const Transform transform = random_disguise(&entry->puzzle, &random);
    transform_puzzle(&transform, &entry->puzzle);
    return write_unchanged(options, entry, solver, line);
}

// The givens decide the form. Only a grid or a library line carries a position along with them.
static Ending write_canonical(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver,
                              GString *line)
{
    const Geometry *geometry = entry->puzzle.geometry;
    Puzzle givens = entry->puzzle;
    puzzle_restart(&givens);
    Transform transform;
    if (geometry->rules.variants || geometry->size > LARGEST_CANONICAL ||
        !minlex_transform(&givens, &transform)) {
        entry_refuse(entry, _("only a classic grid up to 9x9 has a canonical form; --distinct "
                              "compares any puzzles"));
        return ENDING_NOT_YET;
    }
    Puzzle *shown = options->format == FORMAT_GRID || options->format == FORMAT_LIBRARY
                        ? &entry->puzzle
                        : &givens;
    transform_puzzle(&transform, shown);
    append_puzzle(line, shown, &options->notation.symbols, options->format);
    return ENDING_NOT_YET;
}

ExitStatus run_shuffle(const Options *options, Input *input)
{
    Options seeded = *options;
    seeded.seed = chosen_seed(options);
    return run_batch(&seeded, input, (BatchTask){write_shuffled, .backlog = DISGUISE_BACKLOG});
}

ExitStatus run_canonical(const Options *options, Input *input)
{
    return run_batch(options, input, (BatchTask){write_canonical, .backlog = DISGUISE_BACKLOG});
}

ExitStatus run_distinct(const Options *options, Input *input)
{
    return run_batch(
        options, input,
        (BatchTask){write_with_title, .backlog = DISGUISE_BACKLOG, .drops_disguises = true});
}

// Turns each puzzle of the input into a line of output, on all cores and in order.
#ifndef NUMPRE_CLI_RUN_BATCH_H
#define NUMPRE_CLI_RUN_BATCH_H

#include "cli/run/input.h"

// Appends the puzzle's line, without a newline, or nothing to leave the puzzle out; returns how
// its solve ends. It may refuse the entry instead. Runs in several threads at once.
typedef Ending LineWriter(const Options *options, Entry *entry, Solver *solver, GString *line);

typedef struct {
    LineWriter *write_line;
    int backlog;          // the lines that each job may have waiting
    const char *heading;  // goes before the first line; may be NULL
    bool drops_disguises; // of earlier puzzles, and says how many
} BatchTask;

ExitStatus run_batch(const Options *options, Input *input, BatchTask task);

#endif
